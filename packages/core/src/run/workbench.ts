import { SkillError } from "../errors.js";
import type { Plan } from "../manifest/manifest.js";
import type { Model } from "../model.js";
import { pausing } from "../pause/pausing.js";
import { type Listing, listingOf } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import { toJson } from "../schema/conform.js";
import { issuesText } from "../schema/contract.js";
import type { Skill } from "../skill.js";
import { type Callable, checkPlan, type Known } from "../steps/check-plan.js";
import { mendPlan } from "../steps/mend-plan.js";
import { partsOf, substitute } from "../steps/references.js";
import { type PlanResult, runPlan } from "../steps/run-plan.js";
import type { Tool } from "../tool.js";
import type { EventBody } from "../trace/events.js";
import { disabledBy } from "./disabled.js";
import { type Frame, outwardFrom, type Watcher } from "./frame.js";
import type { MemoEntry } from "./memo.js";
import { meter } from "./meter.js";
import { isReadOnly } from "./safety.js";

export interface PlanOptions {
  /** A model's slips are mended where only one reading is possible. */
  by: "model" | "match";
  watcher?: Watcher;
}

/** What a planner, such as the agent, works with during one run. It keeps the skills that the run began with. */
export interface Workbench {
  /** The same object for every planner in the run. */
  readonly run: { readPrivate: boolean };
  /** Aborts when the run, or the call that the planner works in, ends. */
  readonly signal: AbortSignal;
  /**
   * The skills that may be shown, and `all` that they are drawn from, which is the same array for as long as the
   * skills stay the same, so that an index can be kept for it.
   */
  visible(): Promise<{ visible: readonly Listing[]; all: readonly Listing[] }>;
  /** Rules out, for this planner, every skill that fails the test. */
  narrow(keep: (skill: Skill) => boolean): void;
  /** Undefined for a skill that is ruled out, as for one that does not exist. */
  find(name: string): Listing | undefined;
  /** The runtime's `model` tool, or else the one that `fallback` makes, metered against the run's budget. */
  model(fallback: () => Model, topic: string): Promise<Model>;
  /**
   * Checks a plan, then runs it. It may refer to the steps of earlier plans that succeeded.
   * A plan that cannot work throws `invalid_plan`; a step that fails is reported in the result.
   */
  runPlan(plan: Plan, options: PlanOptions): Promise<PlanResult>;
  /** Lets plans refer to a step of this caller's earlier run, until a new step takes its id. */
  restore(id: string, entry: MemoEntry): void;
  /** Whether plans may refer to this id. */
  knows(id: string): boolean;
  /** The whole output of a step that succeeded, or the part of it at a path such as `page.title`. */
  recall(path: string): Promise<unknown>;
  /** Records that the model must try again, and counts that against the budget. */
  repair(reason: string): void;
  warn(what: string, error: unknown): void;
  emit(event: EventBody): void;
}

/** A tool as made for one frame. */
export function createTool(frame: Frame, tool: Tool): unknown {
  return tool.create({
    skill: frame.owner?.entry.skill.name ?? "agent",
    caller: frame.task.caller,
    get signal() {
      return frame.scope.signal;
    },
    defer: (cleanup) => frame.defer(cleanup),
    workbench() {
      const agents = [...outwardFrom(frame.owner)].filter(({ entry }) => entry.tools.has("agent"));
      frame.task.budget.checkDepth(agents.length);
      return createWorkbench(frame.fork());
    },
  });
}

/** At the top of a run it offers the whole catalogue. Inside a skill, it offers the skills that that one declares. */
export function createWorkbench(frame: Frame): Workbench {
  const { task, owner } = frame;
  const { catalogue } = task.services;
  const entries = owner?.entry.skills ?? catalogue.registry.entries;
  const narrowings: ((skill: Skill) => boolean)[] = [];
  const [known, restored] = [new Map<string, Known>(), new Map<string, Known>()];

  /** A workflow can only fail if one of its steps may not run. */
  const allowed = (entry: Entry): boolean =>
    task.allows(entry) && (entry.skill.steps ?? []).every(({ skill }) => allowed(entry.skills.get(skill)!));
  function get(name: string): Entry | undefined {
    const entry = entries.get(name);
    if (!entry || (task.safety === "read-only" && !isReadOnly(entry))) return undefined;
    return narrowings.every((keep) => keep(entry.skill)) && allowed(entry) ? entry : undefined;
  }
  const callable: Callable<Entry> = { get, keys: () => [...entries.keys()].filter(get) };

  function checked(given: Plan, by: PlanOptions["by"]): Plan {
    const { value, issues } = toJson(given);
    const { plan, slips } = by === "model" && value ? mendPlan(value as Plan, callable) : { plan: value as Plan };
    for (const slip of slips ?? []) task.emit(() => ({ type: "mend", step: owner?.step, slip }));
    if (issues.length === 0) {
      const own = new Set(Array.isArray(plan.steps) ? plan.steps.map((step) => step?.id ?? step?.skill) : []);
      const earlier = [...restored].filter(([id]) => !own.has(id));
      issues.push(...checkPlan(plan, callable, new Map([...earlier, ...known])));
    }
    if (issues.length > 0)
      throw new SkillError("invalid_plan", issuesText(issues, "the plan"), { details: { issues } });
    return plan;
  }

  return {
    run: task,
    get signal() {
      return frame.scope.signal;
    },
    async visible() {
      const disabled = await task.disabled(frame.scope);
      const all = owner
        ? [...entries.values()].filter(({ skill }) => !disabledBy(disabled, skill)).map(listingOf)
        : catalogue.list(task.safety, disabled);
      const whole = !owner && narrowings.length === 0 && !task.hasRule;
      return { all, visible: whole ? all : all.filter(({ skill }) => get(skill.name)) };
    },
    narrow: (keep) => void narrowings.push(keep),
    find: (name) => (get(name) ? listingOf(entries.get(name)!) : undefined),
    model: async (fallback, topic) =>
      meter(frame, (await createTool(frame, catalogue.findTool("model", fallback)!)) as Model, () => topic),
    async runPlan(given, { by, watcher }) {
      frame.scope.throwIfEnded();
      const plan = checked(given, by);
      task.emit(() => ({ type: "skills.chosen", step: owner?.step, skills: plan.steps.map(({ skill }) => skill), by }));
      const result = await runPlan(plan, { frame, callable: entries, watcher });
      if (frame.paused) throw pausing();
      for (const [at, { id, skill, status }] of result.steps.entries()) {
        const schema = entries.get(skill)!.skill.output;
        if (status === "done") known.set(id, { schema, list: Boolean(plan.steps[at]!.each) });
        restored.delete(id);
      }
      if (result.steps.some(({ status }) => status !== "done")) task.effects.settle();
      return result;
    },
    restore(id, entry) {
      frame.memo = { id, entry: Object.freeze({ ...entry }), earlier: frame.memo };
      restored.set(id, { schema: {} });
    },
    knows: (id) => known.has(id) || restored.has(id),
    async recall($from) {
      const [id] = partsOf({ $from });
      const output = await frame.recall(id);
      const part = substitute({ $from }, () => output);
      if (part === undefined) throw new SkillError("not_found", `The output of ${id} has nothing at ${$from}.`);
      return part;
    },
    repair(reason) {
      task.effects.settle();
      frame.repair(reason);
    },
    warn: (what, error) => task.warn(what, error),
    emit: (event) => task.emit(() => ({ ...event, step: owner?.step }) as EventBody),
  };
}
