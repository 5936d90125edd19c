import type { Agent } from "@skills/agent";
import type { JobStatus, RunJob, SubmitOptions } from "@skills/agent/internal";
import type { Caller, RunOptions, RunResult, Runtime } from "@skills/core";

/** Where the API's work happens: in this process, or on a cluster's workers. */
export interface Runner {
  run(skill: string, input: unknown, options: RunOptions): Promise<RunResult>;
  ask: Agent["ask"];
  resume: Agent["resume"];
  /** Resolves once the job is safely stored. `approve` cannot be stored, so the workers need the same hook. */
  submit?(job: RunJob, options: SubmitOptions): Promise<{ id: string }>;
  /** Throws `not_found` for a job that is unknown, expired or another caller's. */
  status?(id: string, caller?: Caller): Promise<JobStatus>;
  /** Ends a job that has not ended. Throws `not_found` as `status` does. */
  cancel?(id: string, caller?: Caller): Promise<void>;
  /** Rejects while the runner can take no work. */
  health?(): Promise<unknown>;
  /** Awaited before the first request. */
  prepare?(): Promise<void>;
}

/** With no agent given, the default one is loaded when it is first needed. */
export function localRunner(runtime: Runtime, given?: Agent): Runner {
  let loading: Promise<Agent> | undefined;
  const agent = (): Agent | Promise<Agent> =>
    given ?? (loading ??= import("@skills/agent").then(({ createAgent }) => createAgent({ runtime })));
  return {
    run: (skill, input, options) => runtime.run(skill, input, options),
    ask: async (request, options) => (await agent()).ask(request, options),
    resume: async (id, options) => (await agent()).resume(id, options),
    prepare: async () => (await agent()).prepare(),
  };
}
