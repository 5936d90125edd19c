import { guidanceOf, type Skill, type StepOutcome } from "@skills/core";

/** What the model learns of the steps that it asked for: each one's memo entry, or the summary of its failure. */
export function reportOf(steps: readonly StepOutcome[], skillOf: (name: string) => Skill): string {
  const done = new Set(steps.filter(({ status }) => status === "done").map(({ skill }) => skill));
  const guidance = [...done].flatMap((name) => {
    const text = guidanceOf(skillOf(name));
    return text ? `About ${name}: ${text}` : [];
  });
  return [...steps.map(lineOf), ...guidance].join("\n");
}

function lineOf(step: StepOutcome): string {
  const label = `Step ${step.id}${step.id === step.skill ? "" : ` (${step.skill})`}`;
  if (step.status === "skipped") return `${label} did not run, because an earlier step failed.`;
  if (step.status === "failed") {
    const { code, summary, retryable } = step.error;
    return `${label} failed with ${code}: ${summary}${retryable ? "" : " The same call will fail again."}`;
  }
  const { summary, ref, bytes } = step.memo;
  const reasons = [...new Set(step.degraded.map(({ fallback, reason }) => `${fallback}, after: ${reason}`))].slice(
    0,
    3,
  );
  const state = reasons.length > 0 ? `is done but degraded (${reasons.join("; ")})` : "is done";
  // The output stays JSON, on one line, so that nothing in it can pass for another line of this report.
  return `${label} ${state}. ${ref ? `Preview of its ${bytes} bytes` : "Output"}: ${summary}`;
}
