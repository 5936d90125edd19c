// Shared by the tests of the files tool and of the skills that use it.
import { realpathSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Files, ScanOptions } from "@skills/files";
import { vi } from "vitest";
import { folderWith } from "../../core/test-support/folder.js";

export { failure } from "../../core/test-support/failure.js";
export { writeFiles } from "../../core/test-support/folder.js";
export { docx, pdf, xlsx } from "../src/testing.js";

/** A temporary folder of these files. The cache goes to another one. */
export function rootWith(files: Record<string, string | Buffer>): string {
  vi.stubEnv("AGENT_SKILLS_HOME", folderWith({}));
  return realpathSync.native(folderWith(files));
}

/** Waits until the files just written are old enough to be cached. */
export const settle = (): Promise<void> => setTimeout(50);

/** The text of each document that a scan visits, by its path in its root. */
export async function textsOf(files: Files, options: ScanOptions = {}): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  await files.scan(options, ({ text }, path) => (texts[path.replaceAll("\\", "/")] = text));
  return texts;
}
