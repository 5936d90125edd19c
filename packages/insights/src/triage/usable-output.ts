import type { Trace, TraceStep } from "@skills/core";
import { notesOf } from "@skills/core/internal";
import type { Finding, TriageOptions } from "./answer.js";
import {
  decisiveFailures,
  isEmpty,
  nameOf,
  type Placed,
  quote,
  sourceOf,
  standingSteps,
  valueAtPath,
  wiredRefusals,
} from "./evidence.js";
import { standingRefusals } from "./refusals.js";
import { hasBadValue, isFedByStep } from "./right-input.js";

/** A person, the host or an outage of the model stopped the step. That says nothing of what it would have given. */
const STOPPED = [
  "approval_refused",
  "approval_expired",
  "cancelled",
  "budget_exceeded",
  "disabled",
  "log_failed",
  "outcome_unknown",
  "model_error",
  "no_model",
];

const FIXES: Record<string, string> = {
  invalid_output: "Mend what it returns, or its output schema.",
  invalid_model_output: "Make its prompt.md or its output schema simpler, or use a stronger model.",
  timeout: "Raise its timeout, or give it a fallback.",
  upstream_error: "Check the service that it calls, or give it a fallback.",
};

/** Could the next step use its output? The next step of the last one is the answer. */
export function usableOutput(trace: Trace, placed: Placed[], { expect }: TriageOptions): Finding {
  const refused = standingRefusals(trace).filter(({ question }) => question === "output");
  if (refused.length > 0) {
    const evidence = [...new Set(refused.map(({ text }) => text))];
    const fix = "Describe the fields of the earlier skill's output, or join the two in a workflow.";
    return {
      verdict: "no",
      summary: "The model wired one step's output to an input that it does not fit.",
      evidence,
      fix,
    };
  }
  if (trace.steps.length === 0) return { verdict: "skipped", summary: "No skill ran.", evidence: [] };

  const failed = decisiveFailures(trace, placed).find(({ step }) => !STOPPED.includes(step.error!.code));
  if (failed) return hasBadValue(failed) && isFedByStep(failed) ? unusable(failed) : gaveNothing(failed.step);
  const standing = standingSteps(trace, placed);
  if (standing.some(({ step }) => step.status !== "done"))
    return { verdict: "skipped", summary: "A step was stopped before it gave an output.", evidence: [] };

  const lesser = (trace.degraded ?? []).map(
    ({ skill, fallback, reason }) => `${skill} fell back to ${fallback}: ${reason}`,
  );
  const empty =
    emptyHandover(placed) ??
    emptyEnd(
      standing,
      placed.findLast(({ step }) => step.skill === expect),
    );
  if (empty) return { ...empty, evidence: [...empty.evidence, ...lesser] };
  if (lesser.length > 0)
    return {
      verdict: "unknown",
      summary: "It was used, but a fallback served it, so it may be lesser or old.",
      evidence: lesser,
    };
  const last = trace.steps.at(-1)!;
  if (last.output === undefined)
    return {
      verdict: "yes",
      summary: "Every output fitted its contract and its use. The trace does not hold their values.",
      evidence: [],
    };
  return {
    verdict: "yes",
    summary: "Every output fitted its contract and its use.",
    evidence: [`${nameOf(last)} gave ${quote(last.output)}`],
  };
}

function unusable(place: Placed): Finding {
  const { step, wires } = place;
  const fed = step.refused ? wiredRefusals(place) : feedsOf(place);
  const lines = fed.map(
    ([field, $from]) =>
      `${field} came from ${$from}${step.input === undefined ? "" : `, which gave ${quote(valueAtPath(step.input, field))}`}`,
  );
  const source = (fed[0]?.[1] ?? wires.each ?? "").split(/[.[]/)[0];
  const fix = `Make ${source} always give that value, or let ${step.skill} do without it.`;
  return {
    verdict: "no",
    summary: `${nameOf(step)} could not use the output of ${source}.`,
    evidence: [step.error!.summary, ...lines],
    fix,
    step: step.order,
  };
}

function gaveNothing(step: TraceStep): Finding {
  const { code, summary } = step.error!;
  const tried = notesOf(step, "fallback").map(({ fallback }) => `It tried the fallback ${fallback}.`);
  const what = code === "invalid_output" ? "gave an output that breaks its own contract" : "failed, and gave no output";
  return {
    verdict: "no",
    summary: `${nameOf(step)} ${what}.`,
    evidence: [`${code}: ${summary}`, ...new Set(tried)],
    fix: FIXES[code],
    step: step.order,
  };
}

/** The fields of a step's input that other steps filled. */
function feedsOf({ wires }: Placed): [field: string, $from: string][] {
  return Object.keys(wires).flatMap((wire): [string, string][] => {
    const source = wire.startsWith("with") && sourceOf(wires, wire);
    return source ? [[wire.replace(/^with\.?/, ""), source]] : [];
  });
}

/** An empty title beside a full text is no fault, so all that a step was handed must be empty. */
function emptyHandover(placed: Placed[]): Finding | undefined {
  for (const place of placed) {
    const { step } = place;
    const feeds = step.input === undefined ? [] : feedsOf(place);
    const values = feeds.map(([field]) => valueAtPath(step.input, field));
    if (feeds.length === 0 || !values.every((value) => value === undefined || isEmpty(value))) continue;
    const evidence = feeds.map(([field, $from], at) => `${field} came from ${$from}, which gave ${quote(values[at])}`);
    return { verdict: "no", summary: `${nameOf(step)} was handed nothing to work on.`, evidence, step: step.order };
  }
  return undefined;
}

/** What each agent answered from, and what the expected skill gave. */
function emptyEnd(standing: Placed[], expected: Placed | undefined): Finding | undefined {
  const ends = [expected, ...standing.filter(({ step, parent }) => step === parent.steps.at(-1))];
  // A skill that acts need return nothing.
  const step = ends
    .flatMap((place) => place?.step ?? [])
    .find(({ acts, input, output }) => !acts && output !== undefined && isEmpty(output, input));
  if (!step) return undefined;
  const evidence = [`${nameOf(step)} gave ${quote(step.output)}`];
  return { verdict: "no", summary: `${nameOf(step)} gave an empty result.`, evidence, step: step.order };
}
