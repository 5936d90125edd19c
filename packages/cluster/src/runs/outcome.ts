// What comes back from a worker.
import type { AskResult } from "@skills/agent";
import { type RunResult, SkillError } from "@skills/core";

export type Outcome = { result: RunResult | AskResult } | { error: SkillError };

export function outcomeText(outcome: Outcome): string {
  if ("error" in outcome) return JSON.stringify({ error: fieldsOf(outcome.error) });
  return JSON.stringify({ result: withStepErrors(outcome.result, fieldsOf) });
}

export function parseOutcome(text: string): Outcome {
  const { result, error } = JSON.parse(text);
  return error ? { error: errorOf(error) } : { result: withStepErrors(result, errorOf) };
}

/** An error's own JSON leaves out whether it acted, and its details. */
function fieldsOf(error: SkillError): object {
  if (!(error instanceof SkillError)) return error;
  const fields = { ...error.toJSON(), summary: undefined, acted: error.acted };
  try {
    return { ...fields, details: error.details && JSON.parse(JSON.stringify(withStepErrors(error.details, fieldsOf))) };
  } catch {
    // A skill's own details need not be JSON.
    return fields;
  }
}

function errorOf(fields: SkillError): SkillError {
  const { code, message, skill, retryable, acted, details, summary: _, ...ofTheRun } = fields;
  if (typeof code !== "string" || typeof message !== "string") return fields;
  const options = { skill, retryable, acted, details: details && withStepErrors(details, errorOf) };
  return Object.assign(new SkillError(code, message, options), ofTheRun);
}

/** An ask lists its steps, with their errors, in its result or in the details of its own error. */
function withStepErrors<Holder extends object>(holder: Holder, convert: (error: SkillError) => object): Holder {
  if (!("steps" in holder) || !Array.isArray(holder.steps)) return holder;
  return {
    ...holder,
    steps: holder.steps.map((step) => (step?.error ? { ...step, error: convert(step.error) } : step)),
  };
}
