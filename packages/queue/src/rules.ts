// What every kind of queue decides in the same way, wherever it keeps its jobs.
import { randomUUID } from "node:crypto";
import { SkillError } from "@skills/core";
import { messageOf, sha256 } from "@skills/core/internal";
import type { AddOptions, Job, WorkOptions } from "./types.js";

export type Retries = Required<Pick<WorkOptions, "attempts" | "retryDelay">>;

const ID_LENGTH = 16;
export const ID: RegExp = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);
/** How long a job that has ended is kept, and with it its key. */
export const KEEP: number = 30 * 24 * 3_600_000;
const MAX_DATA_BYTES = 1_000_000;
const LONGEST_WAIT = 3_600_000;

export function checkKind(kind: string): string {
  if (/^[a-z][a-z0-9_-]{0,63}$/.test(kind)) return kind;
  const message = `"${kind}" is not a kind of job. Use lower-case letters, digits, - and _, as in send_digest.`;
  throw new SkillError("invalid_options", message, { acted: false });
}

/** A name that is safe in a path, whatever the text. */
export function digest(text: string, length: number): string {
  return sha256(text).slice(0, length);
}

export function ownerOf(caller: string | undefined): string {
  return digest(JSON.stringify(caller ?? null), 32);
}

export function newJob(kind: string, caller: string | undefined, data: unknown, options: AddOptions): Job {
  const { key = randomUUID(), dueAt = Date.now(), addedBy } = options;
  if (!Number.isSafeInteger(dueAt)) throw refusal(`dueAt is ${dueAt}, but must be whole milliseconds since 1970.`);
  const fields = { id: digest(ownerOf(caller) + key, ID_LENGTH), kind, caller, addedBy, data: asJson(data), dueAt };
  return { ...fields, state: "waiting", attempts: 0, mayHaveActed: false };
}

function asJson(data: unknown): unknown {
  let text: string;
  try {
    text = JSON.stringify(data ?? null);
    if (Buffer.byteLength(text) <= MAX_DATA_BYTES) return JSON.parse(text);
  } catch {
    throw refusal("A job's data must be JSON: no cycle, function or BigInt.");
  }
  throw refusal(
    `A job's data is over the limit of ${MAX_DATA_BYTES / 1e6} MB. Store it elsewhere, and add a reference.`,
  );
}

function refusal(message: string): SkillError {
  return new SkillError("invalid_input", message, { acted: false });
}

/** Whether what was stored has what a worker goes by. */
export function isJob(stored: unknown): stored is Job {
  const { state, dueAt } = Object(stored);
  return typeof state === "string" && Number.isFinite(dueAt);
}

export function byDueTime(a: Job, b: Job): number {
  return a.dueAt - b.dueAt || (a.id < b.id ? -1 : 1);
}

/** The stored job itself if it is cancelled already. Throws if there is none, or if a worker has taken it. */
export function afterCancel(kind: string, id: string, job: Job | undefined): Job {
  if (!job) throw new SkillError("not_found", `You have no ${kind} with the id "${id}". List yours to find it.`);
  if (job.state === "cancelled") return job;
  if (job.state === "waiting") return { ...job, state: "cancelled", held: undefined };
  throw new SkillError("too_late", `The ${kind} ${id} cannot be cancelled: its state is already ${job.state}.`);
}

export function afterTaking(job: Job): Job {
  return { ...job, state: "running", attempts: job.attempts + 1, held: undefined };
}

export function afterFailure(job: Job, thrown: unknown, { attempts, retryDelay }: Retries): Job {
  const error =
    thrown instanceof SkillError ? thrown : new SkillError("execution_failed", messageOf(thrown), { retryable: true });
  const failed = { ...job, error: error.summary, mayHaveActed: job.mayHaveActed || error.acted !== false };
  if (!error.retryable || job.attempts >= attempts) return { ...failed, state: "failed" };
  const wait = Math.min(retryDelay * 3 ** Math.min(job.attempts - 1, 20), LONGEST_WAIT);
  return { ...failed, state: "waiting", dueAt: Date.now() + wait };
}

/** A crash counts as an attempt, so that a job which kills its workers cannot do so for ever. */
export function afterCrash(job: Job, { attempts }: Retries): Job {
  const state = job.attempts >= attempts ? "failed" : "waiting";
  return { ...job, state, mayHaveActed: true, error: "Its worker died while it ran." };
}

/** The counts among a worker's options, checked, with their defaults. */
export function countsOf(options: WorkOptions): Retries & { concurrency: number } {
  const { concurrency = 4, attempts = 8, retryDelay = 5000 } = options;
  const counts = { concurrency, attempts, retryDelay };
  for (const [name, value] of Object.entries(counts)) {
    const minimum = name === "retryDelay" ? 0 : 1;
    if (Number.isInteger(value) && value >= minimum) continue;
    throw new SkillError("invalid_options", `${name} is ${value}, but must be a whole number, ${minimum} or more.`);
  }
  return counts;
}

/** A fault that lasts is met on every round, and reported again only after this long. */
const QUIET = 600_000;

export function withoutRepeats(onProblem: WorkOptions["onProblem"]): (message: string) => void {
  const reported = new Set<string>();
  let since = Date.now();
  return (message) => {
    if (Date.now() - since > QUIET) {
      reported.clear();
      since = Date.now();
    }
    if (!reported.has(message)) onProblem?.(message);
    reported.add(message);
  };
}
