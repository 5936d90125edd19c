// Apart from their code, so that the public declarations name no inlined client, which users do not have.
import type { Agent } from "@skills/agent";
import type { JobStatus, RunJob, SubmitOptions } from "@skills/agent/internal";
import type { Approve, Caller, Duration, RunOptions, RunResult, Runtime, SkillError } from "@skills/core";

/** Has the signatures of `runtime.run`, `agent.ask` and `agent.resume`, and does the work on a worker. */
export interface ClusterRunner {
  run<Output = unknown>(skill: string, input?: unknown, options?: RunOptions): Promise<RunResult<Output>>;
  ask: Agent["ask"];
  resume: Agent["resume"];
  /** Resolves once the run is safely stored. Nobody waits for it, so a worker's `approve` stands in for its own. */
  submit(job: RunJob, options?: SubmitOptions): Promise<{ id: string }>;
  /** Throws `not_found` for a run that is unknown, expired or another caller's. */
  status(id: string, caller?: Caller): Promise<JobStatus>;
  /** Ends a queued run, and tells the worker of a running one. A run that has ended stays as it is. */
  cancel(id: string, caller?: Caller): Promise<void>;
  /** Rejects while Redis cannot be used. */
  health(): Promise<unknown>;
}

export interface WorkerOptions {
  /** Give it the cluster's `stores`, and its `queue` as a tool. */
  runtime: Runtime;
  /** Default: an agent on the runtime, made when it is first needed. */
  agent?: Agent;
  /** Turns a caller's id back into the caller that your tools and rules expect. Default: the id. */
  callerOf?: (id: string) => Caller | Promise<Caller>;
  /** Stands in for the `approve` of a submitted run, which nobody waits for. Default: the run pauses. */
  approve?: Approve;
  /** How many runs at once. Default: 16. */
  concurrency?: number;
  /** Stops taking runs. */
  signal?: AbortSignal;
  /** How long the runs in hand may then go on, before they are left to other workers. Default: `25s`. */
  drain?: Duration;
  /** Does the runs that are queued, then stops. */
  once?: boolean;
  /** Hears of each run that ends here. */
  onRun?: (run: { id: string; error?: SkillError }) => void;
  /** Hears of a fault, such as Redis being away, and of why a run was left for another worker. The worker carries on. */
  onProblem?: (message: string) => void;
}
