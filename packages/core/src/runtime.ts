import { type Caller, callerId } from "./caller.js";
import { SkillError } from "./errors.js";
import { checkIsolation } from "./isolation/setting.js";
import { frozenCopy, show } from "./json.js";
import { type Job, type PendingApproval, readPaused } from "./pause/paused-run.js";
import { reopen } from "./pause/reopen.js";
import { openLog } from "./pause/run-log.js";
import { createWorkbench } from "./planner/create-workbench.js";
import { Offer } from "./planner/offer.js";
import type { Workbench } from "./planner/workbench.js";
import { type Problem, problemsError } from "./problem.js";
import { secretsIn } from "./redact.js";
import { Catalogue, type Listing, listingOf } from "./registry/catalogue.js";
import { findEntry } from "./registry/find-entry.js";
import { withCalled } from "./registry/link.js";
import { callSkill } from "./run/call.js";
import { systemClock } from "./run/clock.js";
import { disabledBy, readDisabled } from "./run/disabled.js";
import { Frame } from "./run/frame.js";
import { readArtifact } from "./run/memo.js";
import {
  checkOptions,
  type ResumeOptions,
  type RunDefaults,
  type RunOptions,
  type RuntimeSettings,
} from "./run/options.js";
import { runTask } from "./run/run-task.js";
import type { Services } from "./run/services.js";
import { Task } from "./run/task.js";
import { isSkill, type RunResult, type Skill } from "./skill.js";
import { createMemoryApprovals } from "./stores/approval-store.js";
import { createMemoryStore } from "./stores/memory-store.js";

export interface RuntimeOptions extends RuntimeSettings, RunDefaults {
  // oxlint-disable-next-line typescript/no-explicit-any -- skills of every input type
  skills: readonly Skill<any, unknown>[];
  /** Hears of each skill that is refused, while the rest serve. Without it, `createRuntime` throws them all. */
  onProblem?: (problem: Problem) => void;
}

/** Decides what a run calls. A resumed run does it again from the start, and must make the same calls until the pause. */
export type TaskWork<Input, Output> = (workbench: Workbench, input: Input) => Promise<Output>;

export interface Runtime {
  run<Output = unknown>(skill: string, input?: unknown, options?: RunOptions): Promise<RunResult<Output>>;
  /** The skills that a run at this safety level may see. */
  list(options?: Pick<RunOptions, "safety">): readonly Listing[];
  /** The skills that a run with these options would be offered: `list`, less what `allow` and `disabled` rule out. */
  visible(options?: Pick<RunOptions, "caller" | "allow" | "safety" | "disabled">): Promise<readonly Listing[]>;
  /** One skill, whatever the safety level. Undefined if `allow` rules it out, as if it did not exist. */
  find(name: string, options?: Pick<RunOptions, "caller" | "allow">): Listing | undefined;
  /** Throws `not_found`, with the nearest names. */
  get(name: string): Skill;
  /** Whether the runtime's list disables this skill just now, or one that it calls. Throws `not_found`. */
  isDisabled(name: string): Promise<boolean>;
  /** A long output that a run stored for this caller. */
  artifact(ref: string, caller?: Caller): Promise<unknown>;
  /**
   * Adds skills, replacing those from the same `source`, and removes others by `source`.
   * If that would break any skill, nothing changes and the problems are returned.
   */
  update(changes: { add?: readonly Skill[]; remove?: readonly string[] }): Problem[];
  /** One run, with one budget and one trace, in which `work` decides what to call. `input` is JSON, saved if it pauses. */
  task<Input, T>(name: string, input: Input, options: RunOptions, work: TaskWork<Input, T>): Promise<RunResult<T>>;
  /** What a paused run of this caller waits for. */
  pending(id: string, caller?: Caller): Promise<PendingApproval>;
  /** Answers a paused run's question and goes on, once. A run that `task` began needs its `work` again. */
  resume<T = unknown>(id: string, options: ResumeOptions, work?: TaskWork<never, T>): Promise<RunResult<T>>;
  /** Resolves once the stores hold all that was written to them. Await it before the process freezes or ends. */
  flush(): Promise<void>;
}

export function createRuntime(options: RuntimeOptions): Runtime {
  const {
    skills,
    tools = {},
    config = {},
    stores = {},
    clock = systemClock,
    isolation,
    onProblem,
    ...defaults
  } = options;
  checkOptions(defaults);
  checkSkills(skills);
  const catalogue = new Catalogue(skills, tools);
  checkIsolation(isolation, catalogue);
  const problems = [...catalogue.registry.refused.values()];
  if (onProblem) for (const problem of problems) onProblem(problem);
  else if (problems.length > 0) throw problemsError(problems);

  const { artifacts = createMemoryStore(), cache = createMemoryStore(), approvals = createMemoryApprovals() } = stores;
  const services: Services = {
    catalogue,
    defaults,
    config: frozenCopy(config),
    secrets: secretsIn(config),
    artifacts,
    cache,
    approvals,
    traces: stores.traces,
    isolation,
    clock,
  };

  function workOf<T>({ kind, name, input }: Job, work?: TaskWork<never, T>): (frame: Frame) => Promise<T> {
    if (kind === "task") return (frame) => work!(createWorkbench(frame), input as never);
    return async (frame) => (await frame.call(findEntry(catalogue.registry, name), input, { id: name })).output as T;
  }

  async function start<T>(job: Job, runOptions: RunOptions, work?: TaskWork<never, T>): Promise<RunResult<T>> {
    const log = runOptions.log && openLog(runOptions.log, [callerId(runOptions.caller), job]);
    return runTask(new Task(services, runOptions, log?.progress, log), job, workOf(job, work), runOptions.signal);
  }

  /** What the host's rules offer, asked outside a run, so that it leaves no trace. */
  function offerTo(runOptions: RunOptions): Offer {
    const task = new Task({ ...services, traces: undefined }, runOptions);
    return new Offer(new Frame(task, callSkill, { free: 1 }));
  }

  return {
    run: (name, input, runOptions = {}) => start({ kind: "skill", name, input }, runOptions),
    task: (name, input, runOptions, work) => start({ kind: "task", name, input }, runOptions, work),
    pending: async (id, caller) => (await readPaused(services, id, callerId(caller))).approval,
    async resume(id, given, work) {
      const { task, job } = await reopen(services, id, given, work !== undefined);
      return runTask(task, job, workOf(job, work), given.signal);
    },
    list: ({ safety = defaults.safety } = {}) => catalogue.list(safety),
    visible: async (runOptions = {}) => (await offerTo(runOptions).visible()).visible,
    find(name, runOptions) {
      const entry = offerTo({ ...runOptions, safety: "open" }).get(name);
      return entry && listingOf(entry);
    },
    get: (name) => findEntry(catalogue.registry, name).skill,
    async isDisabled(name) {
      const involved = withCalled([findEntry(catalogue.registry, name)]);
      const entries = await readDisabled(defaults.disabled ?? [], () => {});
      return involved.some(({ skill }) => disabledBy(entries, skill) !== undefined);
    },
    artifact: async (ref, caller) => readArtifact(services, ref, callerId(caller)),
    update: ({ add = [], remove = [] }) => catalogue.update(add, remove),
    async flush() {
      // One store's failure must not let the process freeze while another is still writing.
      const flushed = await Promise.allSettled(
        [artifacts, cache, stores.traces].map(async (store) => store?.flush?.()),
      );
      for (const each of flushed) if (each.status === "rejected") throw each.reason;
    },
  };
}

function checkSkills(skills: unknown): void {
  const at = Array.isArray(skills) ? skills.findIndex((skill) => !isSkill(skill)) : undefined;
  if (at === -1) return;
  const found = at === undefined ? `skills is ${show(skills)}` : `skills[${at}] is ${show((skills as unknown[])[at])}`;
  const fix = "a package's default export, a result of defineSkill, or the skills that loadSkills returns";
  throw new SkillError("invalid_options", `${found}, but createRuntime needs a list of skills: ${fix}.`);
}
