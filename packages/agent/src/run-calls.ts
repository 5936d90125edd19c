import { hasEffects, SkillError, type StepOutcome, type ToolCall, type Workbench } from "@skills/core";
import { planOfCall, refusalOf } from "./plan-of-call.js";
import { reportOf } from "./report.js";
import { PLAN } from "./tool-specs.js";

/** What one request works with. */
export interface Desk {
  workbench: Workbench;
  stepwise: boolean;
  /** Grows as steps end, so that a run which fails can still say what it did. */
  steps: StepOutcome[];
  /** The step ids given out so far. */
  ids: Set<string>;
}

export interface CallResult {
  /** For the model. */
  report: string;
  failed: boolean;
  answer?: unknown;
}

/** Runs the calls of one reply: together if none has side effects, otherwise in order and no further than the first failure. */
export async function runCalls(desk: Desk, calls: readonly ToolCall[]): Promise<CallResult[]> {
  const harmless = ({ name }: ToolCall): boolean =>
    name !== PLAN && !hasEffects(desk.workbench.find(name)?.safety_tags ?? []);
  if (!desk.stepwise && calls.every(harmless)) return Promise.all(calls.map((call) => runCall(desk, call)));

  const results: CallResult[] = [];
  for (const call of calls) {
    const failed = results.some((result) => result.failed);
    if (failed || (desk.stepwise && results.length > 0)) {
      const reason = failed ? "an earlier call failed" : "only one skill runs at a time";
      results.push({
        report: `This did not run, because ${reason}. Call it again if it is still needed.`,
        failed: false,
      });
    } else results.push(await runCall(desk, call));
  }
  return results;
}

async function runCall({ workbench, stepwise, steps, ids }: Desk, call: ToolCall): Promise<CallResult> {
  try {
    const plan = planOfCall(call, ids, !stepwise);
    const result = await workbench.runPlan(plan, "model");
    steps.push(...result.steps);
    for (const step of result.steps) {
      ids.add(step.id);
      // No other plan could get past these.
      if (step.status === "failed" && ["cancelled", "budget_exceeded"].includes(step.error.code)) throw step.error;
    }
    const failed = result.steps.some(({ status }) => status !== "done");
    return {
      report: reportOf(result.steps, (name) => workbench.find(name)!.skill) || "The plan had no steps.",
      failed,
      answer: result.answer ?? undefined,
    };
  } catch (error) {
    if (!(error instanceof SkillError) || error.code !== "invalid_plan") throw error;
    const report = refusalOf(call, error);
    workbench.repair(report);
    return { report, failed: true };
  }
}
