import { SkillError } from "../errors.js";
import type { Plan } from "../manifest/manifest.js";
import type { Model } from "../model.js";
import type { Entry, Registry } from "../registry/link.js";
import { createConformer } from "../schema/conform.js";
import { issuesText } from "../schema/contract.js";
import { checkPlan, type Known } from "../steps/check-plan.js";
import { type PlanResult, runPlan } from "../steps/run-plan.js";
import type { Tool } from "../tool.js";
import type { EventBody } from "../trace/events.js";
import { createTool } from "./create-context.js";
import type { Frame } from "./frame.js";

/** What a planner, such as the agent, works with during one run. */
export interface Workbench {
  /** The runtime's `model` tool, or else `fallback`, metered against the run's budget. */
  model(fallback: () => Model): Promise<Model>;
  /**
   * Checks a plan, then runs it. It may refer to the steps of earlier plans that succeeded.
   * A plan that cannot work throws `invalid_plan`; a step that fails is reported in the result.
   */
  runPlan(plan: Plan): Promise<PlanResult>;
  /** Counts work that is no skill call, such as another try at a plan, against the budget. */
  spendStep(): void;
  emit(event: EventBody): void;
}

export function createWorkbench(
  frame: Frame,
  callable: Registry["entries"],
  modelTool: (fallback: () => Model) => Tool,
): Workbench {
  const known = new Map<string, Known>();
  const toJson = createConformer(true);
  return {
    model: (fallback) => createTool(frame, "model", modelTool(fallback)) as Promise<Model>,
    async runPlan(given) {
      frame.scope.throwIfEnded();
      const { value, issues } = toJson(given, "drop");
      const plan = value as Plan;
      if (issues.length === 0) issues.push(...checkPlan(plan, callable, known));
      if (issues.length > 0)
        throw new SkillError("invalid_plan", issuesText(issues, "the plan"), { details: { issues } });

      const result = await runPlan(plan, { frame, callable });
      for (const [at, { id, skill, status }] of result.steps.entries()) {
        const schema = (callable.get(skill) as Entry).skill.output;
        if (status === "done") known.set(id, { schema, list: Boolean(plan.steps[at]!.each) });
      }
      return result;
    },
    spendStep: () => frame.task.budget.spendStep(),
    emit: (event) => frame.task.emit(() => event),
  };
}
