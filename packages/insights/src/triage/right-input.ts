import { isRecord, type Trace, type TraceStep } from "@skills/core";
import { canonicalJson, originOf } from "@skills/core/internal";
import { isAsk } from "./agents.js";
import type { Finding, TriageOptions } from "./answer.js";
import { decisiveFailures, nameOf, type Placed, quote, sourceOf, valueAtPath, wiredRefusals } from "./evidence.js";
import { standingRefusals } from "./refusals.js";

/** A skill gives these when its input fits the contract but points at nothing that it can use. */
const BAD_VALUE = ["invalid_input", "not_found"];

const FIXES: Record<Placed["by"], (place: Placed) => string> = {
  caller: ({ step }) => `See what it takes: agent-skills show ${step.skill}`,
  match: ({ step }) => `Run ${step.skill} by name, with its input.`,
  model: ({ step }) => `Give the parameters of ${step.skill} clearer descriptions and an example.`,
  workflow: ({ step, parent }) => `Check the input of ${Object(parent).skill}, and what its step ${step.id} is given.`,
  code: ({ step, parent }) => `Check what the code of ${Object(parent).skill} passes to ${step.skill}.`,
};

/** Was its input right? A value that another step's output gave belongs to the next question. */
export function rightInput(trace: Trace, placed: Placed[], options: TriageOptions): Finding {
  const refused = standingRefusals(trace).filter(({ question }) => question === "input");
  if (refused.length > 0) {
    const { skill } = refused[0]!;
    return {
      verdict: "no",
      summary: `What the model wrote${skill ? ` for ${skill}` : ""} was refused, so it did not run.`,
      evidence: [...new Set(refused.map(({ text }) => text))],
      fix: skill && `Give the parameters of ${skill} clearer descriptions and an example.`,
    };
  }
  const bad = decisiveFailures(trace, placed).find((place) => hasBadValue(place) && !isFedByStep(place));
  if (bad) {
    const { step } = bad;
    const summary = step.refused
      ? `The input of ${nameOf(step)} does not fit its contract.`
      : `${nameOf(step)} could not use the input that it got.`;
    return {
      verdict: "no",
      summary,
      evidence: [step.error!.summary, ...inputLines([step])],
      fix: FIXES[bad.by](bad),
      step: step.order,
    };
  }
  if (trace.steps.length === 0) return { verdict: "skipped", summary: "No skill ran.", evidence: [] };

  const own = placed.filter(({ step }) => step.skill === options.expect).map(({ step }) => step);
  const steps = own.length > 0 ? own : trace.steps;
  if (options.expectInput) return againstExpected(steps, options.expectInput);
  const evidence = inputLines(steps);
  if (!isAsk(trace)) return { verdict: "yes", summary: "The caller's input fits the contract.", evidence };
  const summary = "It fits the contract, but the trace cannot tell whether it says what the user meant.";
  const fix =
    evidence.length > 0
      ? "Compare it with the request, or name the values that you expected."
      : "Record payloads to see it.";
  return { verdict: "unknown", summary, evidence, fix };
}

/** The step itself turned its input down. */
export function hasBadValue({ step }: Placed): boolean {
  return step.error !== undefined && originOf(step) === step && BAD_VALUE.includes(step.error.code);
}

/** Whether what it turned down came from another step. If it named no field, every value must have. */
export function isFedByStep(place: Placed): boolean {
  const { step, wires } = place;
  if (step.refused) return step.refused.length > 0 && wiredRefusals(place).length === step.refused.length;
  const places = isRecord(step.input) ? Object.keys(step.input).map((field) => `with.${field}`) : Object.keys(wires);
  return places.length > 0 && places.every((each) => sourceOf(wires, each));
}

function againstExpected(steps: TraceStep[], expected: Readonly<Record<string, unknown>>): Finding {
  const recorded = steps.filter(({ input }) => input !== undefined);
  // The fields that were named tell which of several steps is meant.
  const takers = recorded.filter(({ input }) =>
    Object.keys(expected).some((path) => valueAtPath(input, path) !== undefined),
  );
  const seen = takers.length > 0 ? takers : recorded;
  if (seen.length === 0)
    return {
      verdict: "unknown",
      summary: "The trace does not hold the input.",
      evidence: [],
      fix: "Record payloads to see it.",
    };
  const misses = seen.map(({ input }) =>
    Object.entries(expected).flatMap(([path, value]) => {
      const given = valueAtPath(input, path);
      return canonicalJson(given) === canonicalJson(value)
        ? []
        : `${path} was ${given === undefined ? "not given" : quote(given)}, and you expected ${quote(value)}`;
    }),
  );
  if (misses.some((lines) => lines.length === 0))
    return { verdict: "yes", summary: "It had the values that you expected.", evidence: inputLines(seen) };
  return {
    verdict: "no",
    summary: `${nameOf(seen[0]!)} got other values than you expected.`,
    evidence: misses[0]!,
    step: seen[0]!.order,
  };
}

function inputLines(steps: TraceStep[]): string[] {
  return steps
    .filter(({ input }) => input !== undefined)
    .slice(0, 5)
    .map((step) => `${nameOf(step)} got ${quote(step.input)}`);
}
