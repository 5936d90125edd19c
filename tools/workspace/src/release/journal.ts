// A note, in git's own folder, of the files that a run is changing. It lets the next run take back what a killed one left.
import { createHash } from "node:crypto";
import { readFile, readlink, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { SkillError } from "@skills/core";
import { objectIds } from "../git/files.js";
import { git } from "../git/git.js";

export interface Journal {
  pid: number;
  /** The fingerprint that the run gives each file. A file with any other has been edited by someone else. */
  files: Record<string, string>;
  committing?: boolean;
}

/** The fingerprint of a file that a program writes, until it has done so. */
export const ANY_CONTENT = "any";

export function fingerprint(bytes: Buffer | undefined): string {
  return bytes ? createHash("sha256").update(bytes).digest("hex") : "absent";
}

export async function saveJournal(root: string, journal: Omit<Journal, "pid">): Promise<void> {
  const file = await journalFile(root);
  await writeFile(`${file}.new`, JSON.stringify({ ...journal, pid: process.pid }));
  await rename(`${file}.new`, file);
}

export async function closeJournal(root: string): Promise<void> {
  await rm(await journalFile(root), { force: true });
}

export async function readJournal(root: string): Promise<Journal | undefined> {
  // Outside a git repository there is no place for one.
  const text = await journalFile(root)
    .then((file) => readFile(file, "utf8"))
    .catch(() => undefined);
  return text ? JSON.parse(text) : undefined;
}

/** Puts the journal's files back as they are in HEAD, and returns whether there was a journal. */
export async function undoJournal(root: string): Promise<boolean> {
  const journal = await readJournal(root);
  if (!journal) return false;
  const { pid, files, committing } = journal;
  if (pid !== process.pid) {
    if (isRunning(pid))
      throw new SkillError("busy", `Another release or rollback is running here, as process ${pid}. Wait for it.`);
    // git was killed with it, and left its lock.
    if (committing) await rm(await gitPath(root, "index.lock"), { force: true });
  }

  const ours: string[] = [];
  for (const [path, written] of Object.entries(files)) {
    const bytes = await readlink(join(root, path), "buffer")
      .catch(() => readFile(join(root, path)))
      .catch(() => undefined);
    // An empty or absent file is one whose writing was cut short.
    if (written === ANY_CONTENT || !bytes?.length || fingerprint(bytes) === written) ours.push(path);
  }
  await restoreFromHead(root, ours);
  await closeJournal(root);
  return true;
}

async function restoreFromHead(root: string, paths: string[]): Promise<void> {
  const ids = await objectIds(
    root,
    paths.map((path) => ({ revision: "HEAD", path })),
  );
  const added = paths.filter((_, at) => !ids[at]);
  const tracked = paths.filter((_, at) => ids[at]);
  for (const path of added) await rm(join(root, path), { force: true });
  if (added.length > 0) await git(root, ["update-index", "--force-remove", "--", ...added]);
  if (tracked.length > 0) await git(root, ["checkout", "--quiet", "HEAD", "--", ...tracked]);
}

function journalFile(root: string): Promise<string> {
  return gitPath(root, "agent-skills-journal.json");
}

async function gitPath(root: string, name: string): Promise<string> {
  return resolve(root, (await git(root, ["rev-parse", "--git-path", name])).trim());
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
