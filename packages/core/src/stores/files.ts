import { readdirSync, rmSync, statSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";

/** State on disk holds users' data, so only its owner may read it. */
export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;
export const PRIVATE_FILE = { mode: 0o600 } as const;

/** The least room that a file takes on disk. */
const BLOCK = 4096;
/** How often, on average, the folder is measured while it fills once. */
const CHECKS_PER_FILL = 50;

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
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
