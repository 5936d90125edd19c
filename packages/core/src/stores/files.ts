import { readdirSync, rmSync, statSync } from "node:fs";
import { readdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SkillError } from "../errors.js";

/** State on disk holds users' data, so only its owner may read it. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;
export const PRIVATE_FILE = { mode: 0o600 } as const;

/** The least room that a file or a folder takes on disk. */
export const BLOCK = 4096;
/** How often, on average, the folder is measured while it fills once. */
const CHECKS_PER_FILL = 50;

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

export const DRAFT = ".draft";

/**
 * Replaces a file at one stroke, so that no reader and no crash finds half of it. A file that must be kept `until`
 * some time is put on the disk itself, and gets that time.
 */
export async function replaceFile(file: string, text: string, until?: Date): Promise<void> {
  const draft = `${file}.${crypto.randomUUID().slice(0, 8)}${DRAFT}`;
  try {
    await writeFile(draft, text, { ...PRIVATE_FILE, flush: until !== undefined });
    if (until) await utimes(draft, until, until);
    await rename(draft, file);
  } catch (error) {
    // What was written of it would keep the disk full.
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}

/** For a write's `catch`: a full disk gets a code of its own. */
export function explainFull(error: NodeJS.ErrnoException): never {
  if (error.code !== "ENOSPC" && error.code !== "EDQUOT") throw error;
  const message = `The disk is full (${error.code}). Free some room, or move the state with AGENT_SKILLS_HOME.`;
  throw new SkillError("store_full", message, { cause: error });
}

/** Deletes the files of the keys that start with `prefix`, drafts included. */
export async function deleteFiles(folder: string, prefix: string): Promise<void> {
  for (const name of (await readdir(folder).catch(unlessMissing)) ?? []) {
    if (name.startsWith(encodeURIComponent(prefix))) await rm(join(folder, name), { force: true });
  }
}

/**
 * Deletes the least recently used files once the folder is over `maxBytes`. Measuring costs a stat for each file, and
 * short-lived processes share no counter, so a write checks by chance, in step with its size: on average, the folder
 * goes over by a few percent.
 */
export function trimFolder(folder: string, maxBytes: number, written: number): void {
  if (Math.random() > (Math.max(written, BLOCK) * CHECKS_PER_FILL) / maxBytes) return;
  const files = readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? { name, size: Math.max(stats.size, BLOCK), used: stats.mtimeMs } : [];
  });
  let kept = 0;
  for (const { name, size } of files.sort((a, b) => b.used - a.used)) {
    if (size > maxBytes || (kept += size) > maxBytes) rmSync(join(folder, name), { force: true });
  }
}
