import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "@skills/core/internal";
import { globSync } from "tinyglobby";

export function filesIn(cwd: string, pattern: string, ignore: string[] = []): string[] {
  return globSync(pattern, { cwd, ignore, dot: true, expandDirectories: false }).sort();
}

export function hashOf(texts: readonly string[]): string {
  return sha256(texts.join("\0"));
}

/** Of names and contents. A file of more than `largest` bytes is not read, and counts as changed whenever it is touched. */
export function hashFiles(folder: string, files: readonly string[], largest = Infinity): string {
  const hash = createHash("sha256");
  for (const file of files) {
    const { size, ctimeMs } = statSync(join(folder, file));
    hash.update(`${file}\0${size}\0`).update(size > largest ? String(ctimeMs) : readFileSync(join(folder, file)));
  }
  return hash.digest("hex");
}
