import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function withScratch<Result>(work: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), "agent-skills-"));
  try {
    return await work(scratch);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** So that npm has the repository's logins, proxies and certificates in another folder too. */
export async function copyNpmSettings(root: string, folder: string): Promise<void> {
  if (existsSync(join(root, ".npmrc"))) await cp(join(root, ".npmrc"), join(folder, ".npmrc"));
}
