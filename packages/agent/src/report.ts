import type { Degradation, Skill, StepOutcome } from "@skills/core";
import { guidanceOf } from "@skills/core/internal";
import { READ_RESULT } from "./read-result.js";

/** What the model learns of the steps that it asked for: each one's memo entry, or the summary of its failure. */
export function reportOf(
  steps: readonly StepOutcome[],
  skillOf: (name: string) => Skill | undefined,
  direct: boolean,
  /** By step id, the texts that go to the model whole. */
  readings: ReadonlyMap<string, string>,
): string {
  const done = new Set(steps.filter(({ status }) => status === "done").map(({ skill }) => skill));
  const guidance = [...done].flatMap((name) => {
    const skill = skillOf(name);
    const text = skill && guidanceOf(skill);
    return text ? `About ${name}: ${text}` : [];
  });
  const long = steps.findLast((step) => step.status === "done" && step.memo.ref && !readings.has(step.id));
  const advice = long
    ? `To pass on a whole output, in a call or in your answer, write {{${long.id}}} or {{${long.id}.FIELD}}. Never copy it. To see more of it, call ${READ_RESULT}.`
    : [];
  // A direct call's short output needs no label, as the model need not refer to it.
  const [first] = steps;
  const bare = direct && !long && readings.size === 0 && first?.status === "done" && first.degraded.length === 0;
  return [bare ? first.memo.summary : steps.map((step) => readings.get(step.id) ?? lineOf(step)), guidance, advice]
    .flat()
    .join("\n");
}

function lineOf(step: StepOutcome): string {
  const label = `Step ${step.id}${step.id === step.skill ? "" : ` (${step.skill})`}`;
  if (step.status === "skipped") return `${label} did not run, because an earlier step failed.`;
  if (step.status === "failed") {
    const { code, summary, retryable } = step.error;
    return `${label} failed with ${code}: ${summary}${retryable ? "" : " The same call will fail again."}`;
  }
  const { summary, ref, bytes } = step.memo;
  // The output stays JSON, on one line, so that nothing in it can pass for another line of this report.
  return `${label} ${stateOf(step.degraded)}. ${ref ? `Preview of its ${bytes} bytes` : "Output"}: ${summary}`;
}

function stateOf(degraded: readonly Degradation[]): string {
  if (degraded.length === 0) return "is done";
  // The user need not hear of a repeat that was held back.
  if (degraded.every(({ fallback }) => fallback === "earlier_result")) return "was done already, and was not run again";
  const reasons = new Set(degraded.map(({ fallback, reason }) => `${fallback}, after: ${reason}`));
  return `is done but degraded (${[...reasons].slice(0, 3).join("; ")})`;
}
