// A call as data, which the HTTP API hands to a cluster to be made later.
import type { ResumeOptions, RunResult, SkillError } from "@skills/core";
import type { AskOptions, AskResult } from "./agent.js";

/** The first arguments of one call to `run`, `ask` or `resume`. */
export type RunJob =
  | { kind: "run"; skill: string; input: unknown }
  | { kind: "ask"; request: string }
  | { kind: "resume"; id: string };

/** The options of that call. */
export interface JobOptions extends AskOptions, Partial<Pick<ResumeOptions, "approved">> {}

/** Nobody waits for a submitted job, so it has no `signal`, `onEvent` or `onText`. */
export interface SubmitOptions extends JobOptions {
  /** While the job is kept, the same caller and key give its id again. With another job, `idempotency_conflict`. */
  idempotencyKey?: string;
}

/** A run that paused has `failed`, with the code `paused` and the `approval`, just as `run` throws it. */
export type JobStatus =
  | { state: "queued" | "running" }
  | { state: "done"; result: RunResult | AskResult }
  | { state: "failed"; error: SkillError };
