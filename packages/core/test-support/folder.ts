// Apart from index.ts, so that the tests of other packages do not load the core's source for it.
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";

let made = 0;

/**
 * An empty temporary folder, at the same path in every run if that is free. Compiled skills are cached by their path,
 * so with a random one each process would load the compiler, and each run would add to the user's cache.
 */
export function newFolder(): string {
  const name = createHash("sha256").update(`${expect.getState().testPath} ${made++}`).digest("hex").slice(0, 12);
  const folder = join(tmpdir(), `skills-${name}`);
  try {
    mkdirSync(folder, { mode: 0o700 });
    return folder;
  } catch {
    return mkdtempSync(folder);
  }
}

/** A temporary folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const root = newFolder();
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}
