import { type Caller, callerId } from "./caller.js";
import { SkillError } from "./errors.js";
import { frozenCopy, show } from "./json.js";
import { type Problem, problemsError } from "./problem.js";
import { secretsIn } from "./redact.js";
import { Catalogue, type Listing } from "./registry/catalogue.js";
import { findEntry } from "./registry/find-entry.js";
import { systemClock } from "./run/clock.js";
import { readArtifact } from "./run/memo.js";
import { checkOptions, type RunDefaults, type RunOptions, type RuntimeSettings } from "./run/options.js";
import { runTask } from "./run/run-task.js";
import type { Services } from "./run/task.js";
import { createWorkbench, type Workbench } from "./run/workbench.js";
import { isSkill, type RunResult, type Skill } from "./skill.js";
import { createMemoryStore } from "./stores/memory-store.js";

export interface RuntimeOptions extends RuntimeSettings, RunDefaults {
  // oxlint-disable-next-line typescript/no-explicit-any -- skills of every input type
  skills: readonly Skill<any, unknown>[];
  /** Hears of each skill that is refused, while the rest serve. Without it, `createRuntime` throws them all. */
  onProblem?: (problem: Problem) => void;
}

export interface Runtime {
  run<Output = unknown>(skill: string, input?: unknown, options?: RunOptions): Promise<RunResult<Output>>;
  /** The skills that a run at this safety level may see. */
  list(options?: Pick<RunOptions, "safety">): readonly Listing[];
  /** Throws `not_found`, with the nearest names. */
  get(name: string): Skill;
  /** A long output that a run stored for this caller. */
  artifact(ref: string, caller?: Caller): Promise<unknown>;
  /**
   * Adds skills, replacing those from the same `source`, and removes others by `source`.
   * If that would break any skill, nothing changes and the problems are returned.
   */
  update(changes: { add?: readonly Skill[]; remove?: readonly string[] }): Problem[];
  /** One run, with one budget and one trace, in which `work` decides what to call. */
  task<T>(name: string, options: RunOptions, work: (workbench: Workbench) => Promise<T>): Promise<RunResult<T>>;
}

export function createRuntime(options: RuntimeOptions): Runtime {
  const { skills, tools = {}, config = {}, stores = {}, clock = systemClock, onProblem, ...defaults } = options;
  checkOptions(defaults);
  checkSkills(skills);
  const catalogue = new Catalogue(skills, tools);
  const problems = [...catalogue.registry.refused.values()];
  if (onProblem) for (const problem of problems) onProblem(problem);
  else if (problems.length > 0) throw problemsError(problems);

  const { artifacts = createMemoryStore(), cache = createMemoryStore() } = stores;
  const services: Services = {
    defaults,
    config: frozenCopy(config),
    secrets: secretsIn(config),
    artifacts,
    cache,
    clock,
  };

  return {
    run: <Output>(name: string, input?: unknown, runOptions: RunOptions = {}) =>
      runTask(services, name, runOptions, async (frame) => {
        const { output } = await frame.call(findEntry(catalogue.registry, name), input, { id: name });
        return output as Output;
      }),
    list: ({ safety = defaults.safety } = {}) => catalogue.list(safety),
    get: (name) => findEntry(catalogue.registry, name).skill,
    artifact: async (ref, caller) => readArtifact(services, ref, callerId(caller)),
    update: ({ add = [], remove = [] }) => catalogue.update(add, remove),
    task: (name, runOptions, work) =>
      runTask(services, name, runOptions, (frame) => work(createWorkbench(frame, catalogue))),
  };
}

function checkSkills(skills: unknown): void {
  const at = Array.isArray(skills) ? skills.findIndex((skill) => !isSkill(skill)) : undefined;
  if (at === -1) return;
  const found = at === undefined ? `skills is ${show(skills)}` : `skills[${at}] is ${show((skills as unknown[])[at])}`;
  const fix = "a package's default export, a result of defineSkill, or the skills that loadSkills returns";
  throw new SkillError("invalid_options", `${found}, but createRuntime needs a list of skills: ${fix}.`);
}
