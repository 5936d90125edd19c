import type { AskResult } from "@skills/agent";
import type { RunResult, SkillError, StepOutcome } from "@skills/core";
import { jsonReply, type Reply } from "../exchange.js";
import { errorReply, errorView, withoutStack } from "../failures.js";

/** How a run ended. A reply, a stream's last event and a job's status all take this form. */
export type Outcome = { status: "done" | "paused" | "failed" } & Record<string, unknown>;

export function doneView(result: RunResult | AskResult): Outcome {
  const { output, degraded, traceId, usage, warnings } = result;
  const view: Outcome = { status: "done", output, degraded, traceId, usage, warnings: warnings.map(withoutStack) };
  // The agent resumes a run of one skill too, and then has no conversation to report.
  if (!("history" in result) || result.history.length === 0) return view;
  const { answer, chosenBy, steps, history } = result;
  return { ...view, answer, chosenBy, steps: steps.map(stepView), history };
}

/** A skill's error may hold the conversation of its own sub-agent, so progress is told only if it is surely the caller's. */
export function stoppedView(error: SkillError, asked = false): Outcome {
  const { approval, traceId, usage, details: { steps, history } = {} } = error;
  const warnings = error.warnings?.map(withoutStack);
  if (approval) return { status: "paused", approval, traceId, usage, warnings };
  const progress = (asked || !error.skill) &&
    Array.isArray(steps) &&
    Array.isArray(history) && { steps: steps.map(stepView), history };
  return { status: "failed", error: errorView(error), warnings, ...progress };
}

function stepView(step: StepOutcome): unknown {
  return step.status === "failed" ? { ...step, error: errorView(step.error) } : step;
}

export function stoppedReply(error: SkillError, root: string, asked: boolean): Reply {
  const view = stoppedView(error, asked);
  if (!error.approval) return errorReply(error, view);
  return jsonReply(202, view, { location: `${root}/approvals/${error.approval.id}` });
}
