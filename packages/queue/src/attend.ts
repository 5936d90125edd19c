import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Place } from "./files.js";
import { isAlive } from "./presence.js";
import { deleteDraft, deleteJob, deleteMark, readLatest, type Revision, writeRevision } from "./revisions.js";
import { afterCrash, afterFailure, afterTaking, type Retries } from "./rules.js";
import type { Mark } from "./timeline.js";
import type { Handler, Job, WorkOptions } from "./types.js";

export const POLL = 500;
/** A mark with no revision is being written right now, unless it is this overdue. */
const ABANDONED = 3_600_000;

/** One worker's part in one kind of job. */
export interface Shift extends Retries {
  place: Place;
  worker: string;
  handler: Handler;
  hold: WorkOptions["hold"];
  /** The marks of jobs that were held just now, which are not worth reading on every round. */
  held: Set<string>;
  /** Whether it still waits for a disk that refuses writes. */
  patient(): boolean;
  onJob(job: Job): void;
  report(error: unknown): void;
}

/** Does what a due mark calls for. Other workers may do the same at the same time: only one writes each revision. */
export async function attend(shift: Shift, mark: Mark): Promise<void> {
  const { place } = shift;
  const stored = await readLatest(place, mark);
  if (!stored || stored.revision < mark.revision) {
    if (Date.now() - mark.at > ABANDONED) await deleteDraft(place, mark);
    return;
  }
  const { job, revision, worker } = stored;
  // The mark of an earlier revision, or of a writer who lost the race for this one.
  if (stored.mark !== basename(mark.file)) return deleteMark(mark.file);

  if (job.state === "waiting") return run(shift, job, mark);
  if (job.state !== "running") return deleteJob(place, mark);
  // This worker never attends a job that it has in hand, so one in its own name was dropped after a fault.
  if (worker !== shift.worker && (await isAlive(place, worker!))) return;
  const recovered = afterCrash(job, shift);
  const file = await replace(place, mark, { job: recovered });
  if (!file) return;
  shift.onJob(recovered);
  if (recovered.state === "waiting") await run(shift, recovered, { file, revision: revision + 1 });
}

type Held = Pick<Mark, "file" | "revision">;

async function run(shift: Shift, waiting: Job, held: Held): Promise<void> {
  const reason = await shift.hold?.(structuredClone(waiting));
  if (reason !== undefined) return keepBack(shift, waiting, held, reason);
  const job = afterTaking(waiting);
  const file = await replace(shift.place, held, { job, worker: shift.worker });
  if (!file) return;
  let ended: Job = { ...job, state: "done" };
  try {
    await shift.handler(structuredClone(job));
  } catch (error) {
    ended = afterFailure(job, error, shift);
  }
  // Were the outcome dropped because the disk is full just now, the job would run again.
  for (;;) {
    try {
      await replace(shift.place, { file, revision: held.revision + 1 }, { job: ended });
      break;
    } catch (error) {
      shift.report(error);
      if (!shift.patient()) break;
      await sleep(POLL);
    }
  }
  shift.onJob(ended);
}

async function keepBack(shift: Shift, waiting: Job, held: Held, reason: string): Promise<void> {
  if (waiting.held === reason) return void shift.held.add(held.file);
  const job = { ...waiting, held: reason };
  if (await replace(shift.place, held, { job })) shift.onJob(job);
}

async function replace(place: Place, held: Held, next: Omit<Revision, "revision">): Promise<string | undefined> {
  const file = await writeRevision(place, { ...next, revision: held.revision + 1 });
  if (file) await deleteMark(held.file);
  return file;
}
