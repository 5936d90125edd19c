import { mkdir, open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { createHome } from "@skills/core/internal";
import { ignoring } from "./errors.js";
import { checkKind } from "./rules.js";

/** Where one kind's jobs are kept. */
export interface Place {
  home: string;
  kind: string;
  folder: string;
}

export function placeOf(home: string, kind: string): Place {
  return { home, kind, folder: join(home, "queue", checkKind(kind)) };
}

export async function makeFolder({ home }: Place, folder: string): Promise<void> {
  createHome(home);
  await mkdir(folder, { recursive: true, mode: 0o700 });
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
