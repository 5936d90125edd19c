import { SkillError } from "../errors.js";
import type { Plan } from "../manifest/manifest.js";
import { pausing } from "../pause/pausing.js";
import { redact } from "../redact.js";
import type { Frame } from "../run/frame.js";
import type { MemoEntry } from "../run/memo.js";
import { toJson } from "../schema/conform.js";
import { issuesText } from "../schema/contract.js";
import type { Issue } from "../schema/json-schema.js";
import { checkPlan, isSoundCall, type Known } from "../steps/check-plan.js";
import { mendPlan } from "../steps/mend-plan.js";
import { type PlanResult, runPlan } from "../steps/run-plan.js";
import type { PlanFault } from "../trace/events.js";
import { plannedSteps } from "../trace/planned-steps.js";
import type { Offer } from "./offer.js";
import type { PlanOptions } from "./workbench.js";

/** Nothing is known of the output of an earlier run's step. */
const RESTORED: Known = { schema: {} };

/** One planner's plans, each of which may build on the steps before it. */
export class Plans {
  readonly #frame: Frame;
  readonly #offer: Offer;
  readonly #known = new Map<string, Known>();
  readonly #restored = new Set<string>();

  constructor(frame: Frame, offer: Offer) {
    this.#frame = frame;
    this.#offer = offer;
  }

  async run(given: Plan, { by, watcher }: PlanOptions): Promise<PlanResult> {
    const frame = this.#frame;
    const { entries } = this.#offer;
    frame.scope.throwIfEnded();
    const plan = this.#checked(given, by);
    frame.task.emit(() => ({
      type: "skills.chosen",
      step: frame.owner?.step,
      skills: plan.steps.map(({ skill }) => skill),
      by,
    }));
    const result = await runPlan(plan, { frame, callable: entries, watcher });
    if (frame.paused) throw pausing();
    for (const [at, { id, skill, status }] of result.steps.entries()) {
      const schema = entries.get(skill)!.skill.output;
      if (status === "done") this.#known.set(id, { schema, list: Boolean(plan.steps[at]!.each) });
      this.#restored.delete(id);
    }
    this.end({ failed: result.steps.some(({ status }) => status !== "done") });
    return result;
  }

  /** Keeps the next plan from repeating this one's side effects. */
  end({ failed }: { failed: boolean }): void {
    const { journal, task } = this.#frame;
    // The saved record holds later effects too, which an earlier plan's end must not settle.
    if (journal?.revisits("plan")) return;
    task.effects.endPlan();
    if (failed) task.effects.settle();
  }

  restore(id: string, entry: MemoEntry): void {
    this.#frame.memo = { id, entry: Object.freeze({ ...entry }), earlier: this.#frame.memo };
    this.#restored.add(id);
  }

  knows(id: string): boolean {
    return this.#known.has(id) || this.#restored.has(id);
  }

  #checked(given: Plan, by: PlanOptions["by"]): Plan {
    const { task, owner } = this.#frame;
    const { value, issues } = toJson(given);
    const isSound = issues.length === 0 && isSoundCall(value as Plan, this.#offer, this.#known);
    const mayMend = by === "model" && value && !isSound;
    const { plan, slips } = mayMend ? mendPlan(value as Plan, this.#offer) : { plan: value as Plan };
    for (const slip of slips ?? []) task.emit(() => ({ type: "mend", step: owner?.step, slip }));
    if (issues.length === 0 && !isSound) {
      const own = new Set(Array.isArray(plan.steps) ? plan.steps.map((step) => step?.id ?? step?.skill) : []);
      const earlier = [...this.#restored].filter((id) => !own.has(id)).map((id) => [id, RESTORED] as const);
      issues.push(...checkPlan(plan, this.#offer, new Map([...earlier, ...this.#known])));
    }
    task.reporter.record(
      () => ({ type: "plan", step: owner?.step, by, steps: plannedSteps(plan), faults: faultsOf(issues) }),
      () => ({ skill: owner?.entry.skill.name, data: { plan } }),
    );
    if (issues.length > 0)
      throw new SkillError("invalid_plan", issuesText(issues, "the plan"), { details: { issues } });
    return plan;
  }
}

function faultsOf(issues: readonly Issue[]): PlanFault[] | undefined {
  if (issues.length === 0) return undefined;
  return issues.slice(0, 20).map(({ path, message }) => ({ path: [...path], message: redact(message) }));
}
