import { SkillError } from "@skills/core";
import type { Job, WorkOptions } from "./types.js";

export type Retries = Required<Pick<WorkOptions, "attempts" | "retryDelay">>;

const LONGEST_WAIT = 3_600_000;

export function afterFailure(job: Job, thrown: unknown, { attempts, retryDelay }: Retries): Job {
  const error =
    thrown instanceof SkillError
      ? thrown
      : new SkillError("execution_failed", String(Object(thrown).message ?? thrown), { retryable: true });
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
