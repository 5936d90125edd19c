import type { Trace } from "@skills/core";
import { stepsIn } from "@skills/core/internal";
import type { Finding, TriageOptions } from "./answer.js";
import { decisiveFailures, nameOf, type Placed, placedSteps } from "./evidence.js";
import { rightInput } from "./right-input.js";
import { rightSkill } from "./right-skill.js";
import { usableOutput } from "./usable-output.js";

export interface TriageAnswer extends Finding {
  id: "skill" | "input" | "output";
  question: string;
}

export interface Triage {
  /** Always the three, in order. */
  answers: TriageAnswer[];
  /** The first that is answered `no`. */
  firstFailure?: TriageAnswer["id"];
  /** That answer, or else what stopped the run, or what the trace cannot tell. */
  conclusion: string;
}

/** Why a run failed or disappointed, as far as its trace shows. It calls no model. */
export function triage(trace: Trace, options: TriageOptions = {}): Triage {
  const placed = placedSteps(trace);
  const answers: TriageAnswer[] = [
    { id: "skill", question: "Was the right skill shown and chosen?", ...rightSkill(trace, options) },
    { id: "input", question: "Was its input right?", ...rightInput(trace, placed, options) },
    { id: "output", question: "Could the next step use its output?", ...usableOutput(trace, placed, options) },
  ];
  const first = answers.findIndex(({ verdict }) => verdict === "no");
  if (first === -1) return { answers, conclusion: otherCause(trace, placed) ?? inconclusive(answers) };
  // What follows a wrong choice or a wrong input is its effect, and must not be taken for a second cause.
  const skipped = { verdict: "skipped", summary: "An earlier question failed.", evidence: [] } satisfies Finding;
  return {
    answers: answers.map((answer, at) =>
      at > first ? { id: answer.id, question: answer.question, ...skipped } : answer,
    ),
    firstFailure: answers[first]!.id,
    conclusion: answers[first]!.summary,
  };
}

function otherCause(trace: Trace, placed: Placed[]): string | undefined {
  if (trace.status === "paused") return `The run waits for the approval of ${trace.error?.skill}.`;
  if (trace.status === "unfinished") {
    const running = stepsIn(trace).findLast(({ status }) => status === "unfinished");
    return `The run has not ended${running ? `, and was last in ${nameOf(running)}` : ""}. It is still going, or its process was killed.`;
  }
  // Any other failure has answered a question with no.
  const error = trace.error ?? decisiveFailures(trace, placed)[0]?.step.error;
  return error && `None of the three is at fault. The cause is ${error.code}: ${error.summary}`;
}

function inconclusive(answers: TriageAnswer[]): string {
  const open = answers.flatMap(({ verdict }, at) => (verdict === "unknown" ? at + 1 : []));
  if (open.length === 0) return "The trace shows nothing wrong.";
  return `The trace shows no fault, but cannot settle question${open.length > 1 ? "s" : ""} ${open.join(" and ")}.`;
}
