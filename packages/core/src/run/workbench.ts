import { SkillError } from "../errors.js";
import type { Plan } from "../manifest/manifest.js";
import type { Model } from "../model.js";
import { type Catalogue, type Listing, listingOf } from "../registry/catalogue.js";
import { toJson } from "../schema/conform.js";
import { issuesText } from "../schema/contract.js";
import { checkPlan, type Known } from "../steps/check-plan.js";
import { type PlanResult, runPlan } from "../steps/run-plan.js";
import type { EventBody } from "../trace/events.js";
import { createTool } from "./create-context.js";
import type { Frame } from "./frame.js";

/** What a planner, such as the agent, works with during one run. It keeps the skills that the run began with. */
export interface Workbench {
  /** The skills that this run's safety level lets it see, less the disabled. The same array while they stay the same. */
  visible(): Promise<readonly Listing[]>;
  find(name: string): Listing | undefined;
  /** The runtime's `model` tool, or else the one that `fallback` makes, metered against the run's budget. */
  model(fallback: () => Model): Promise<Model>;
  /**
   * Checks a plan, then runs it. It may refer to the steps of earlier plans that succeeded.
   * A plan that cannot work throws `invalid_plan`; a step that fails is reported in the result.
   */
  runPlan(plan: Plan, chosenBy: "model" | "match"): Promise<PlanResult>;
  /** The whole output of a step that succeeded. */
  recall(id: string): Promise<unknown>;
  /** Records that the model must try again, and counts that against the budget. */
  repair(reason: string): void;
  emit(event: EventBody): void;
}

export function createWorkbench(frame: Frame, catalogue: Catalogue): Workbench {
  const callable = catalogue.registry.entries;
  const known = new Map<string, Known>();
  return {
    visible: async () => catalogue.list(frame.task.safety, await frame.task.disabled(frame.scope)),
    find: (name) => (callable.has(name) ? listingOf(callable.get(name)!) : undefined),
    model: (fallback) => createTool(frame, "model", catalogue.findTool("model", fallback)!) as Promise<Model>,
    async runPlan(given, by) {
      frame.scope.throwIfEnded();
      const { value, issues } = toJson(given);
      const plan = value as Plan;
      if (issues.length === 0) issues.push(...checkPlan(plan, callable, known));
      if (issues.length > 0)
        throw new SkillError("invalid_plan", issuesText(issues, "the plan"), { details: { issues } });

      frame.task.emit(() => ({ type: "skills.chosen", skills: plan.steps.map(({ skill }) => skill), by }));
      const result = await runPlan(plan, { frame, callable });
      for (const [at, { id, skill, status }] of result.steps.entries()) {
        const schema = callable.get(skill)!.skill.output;
        if (status === "done") known.set(id, { schema, list: Boolean(plan.steps[at]!.each) });
      }
      if (result.steps.some(({ status }) => status !== "done")) frame.task.effects.settle();
      return result;
    },
    recall: (id) => frame.recall(id),
    repair(reason) {
      frame.task.effects.settle();
      frame.repair(reason);
    },
    emit: (event) => frame.task.emit(() => event),
  };
}
