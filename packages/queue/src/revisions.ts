// A job is a folder of revisions, jobs/OWNER/ID/N.json, of which the highest counts. None is ever changed.
// Revision N is written whole as its mark in the timeline, then hard-linked into the folder. A link fails if the name
// is taken, so of all who read N - 1 exactly one writes N, and there is no lock for a crash to leave behind.
import { link, readFile, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { SkillError } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { ignoring } from "./errors.js";
import { flushFolder, makeFolder, namesIn, type Place } from "./files.js";
import { isJob, KEEP, ownerOf } from "./rules.js";
import { type Mark, markFile } from "./timeline.js";
import type { Job } from "./types.js";

const FORMAT = 1;

export interface Revision {
  revision: number;
  job: Job;
  /** Who is running it. */
  worker?: string;
}

/** `mark` is the name of its mark in the timeline. */
type Stored = Revision & { mark: string };
type Address = Pick<Mark, "owner" | "id">;

function jobFolder({ folder }: Place, { owner, id }: Address): string {
  return join(folder, "jobs", owner, id);
}

export async function readLatest(place: Place, address: Address): Promise<Stored | undefined> {
  const folder = jobFolder(place, address);
  const revision = Math.max(...(await namesIn(folder, /^\d+\.json$/)).map((name) => parseInt(name)));
  if (revision < 0) return undefined;
  const file = join(folder, `${revision}.json`);
  const text = await readFile(file, "utf8").catch(ignoring("ENOENT"));
  return text === undefined ? undefined : { ...parse(file, text), revision };
}

function parse(file: string, text: string): Omit<Stored, "revision"> {
  const { version, job, worker, mark } = Object(tryParse(text));
  if (version === FORMAT && isJob(job)) return { job, worker, mark };
  const fault =
    version > FORMAT
      ? `has format ${version}, and this release reads ${FORMAT}. Upgrade @skills/queue.`
      : "is damaged. Delete its folder, and add the job again.";
  throw new SkillError("invalid_file", `${file} ${fault}`);
}

/** Gives the revision's mark, or undefined if another process wrote that revision first. */
export async function writeRevision(place: Place, { revision, job, worker }: Revision): Promise<string | undefined> {
  const address = { owner: ownerOf(job.caller), id: job.id };
  const folder = jobFolder(place, address);
  const mark = markFile(place, { ...address, revision, at: nextLook(job) });
  try {
    await makeFolder(place, dirname(mark));
    const text = JSON.stringify({ version: FORMAT, job, worker, mark: basename(mark) });
    await writeFile(mark, text, { mode: 0o600, flush: true });
    if (revision === 0) await makeFolder(place, folder);
    await link(mark, join(folder, `${revision}.json`));
  } catch (error) {
    await rm(mark, { force: true });
    // A worker may already have cleared away the mark of a writer who lost.
    if (Object(error).syscall !== "link") throw error;
    return ignoring("EEXIST", "ENOENT")(error as NodeJS.ErrnoException);
  }
  await Promise.all([dirname(mark), folder].map(flushFolder));
  return mark;
}

/** When a worker must look at the job again: to run it, to see whether its worker lives, or to delete it. */
function nextLook({ state, dueAt }: Job): number {
  const now = Date.now();
  if (state === "waiting") return Math.max(dueAt, now);
  return state === "running" ? now : now + KEEP;
}

export async function deleteJob(place: Place, mark: Mark): Promise<void> {
  // Moved away whole first: a folder that had lost only its last revision would hold a live job again.
  await rename(jobFolder(place, mark), `${mark.file}.gone`).catch(ignoring("ENOENT"));
  await rm(`${mark.file}.gone`, { recursive: true, force: true });
  await deleteMark(mark.file);
}

/** Clears what a writer left when it died before its link. */
export async function deleteDraft(place: Place, mark: Mark): Promise<void> {
  await rmdir(jobFolder(place, mark)).catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST"));
  await deleteMark(mark.file);
}

export function deleteMark(file: string): Promise<void> {
  return rm(file, { recursive: true, force: true });
}
