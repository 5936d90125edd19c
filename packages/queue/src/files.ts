import { createHash } from "node:crypto";
import { mkdir, open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { createHome, SkillError } from "@skills/core";
import { ignoring } from "./errors.js";

/** Where one kind's jobs are kept. */
export interface Place {
  home: string;
  kind: string;
  folder: string;
}

export function placeOf(home: string, kind: string): Place {
  if (!/^[a-z][a-z0-9_-]{0,63}$/.test(kind)) {
    const message = `"${kind}" is not a kind of job. Use lower-case letters, digits, - and _, as in send_digest.`;
    throw new SkillError("invalid_options", message, { acted: false });
  }
  return { home, kind, folder: join(home, "queue", kind) };
}

export async function makeFolder({ home }: Place, folder: string): Promise<void> {
  createHome(home);
  await mkdir(folder, { recursive: true, mode: 0o700 });
}

/** A name that is safe in a path, whatever the text. */
export function digest(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Only the names that we write: a desktop or a backup program may leave its own files anywhere. */
export async function namesIn(folder: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(folder).catch(ignoring("ENOENT"));
  return names?.filter((name) => pattern.test(name)) ?? [];
}

/** Puts a folder's entries on the disk itself. Windows has no such call. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder).catch(ignoring("ENOENT"));
  await handle?.sync().finally(() => handle.close());
}
