import { isRecord, type Plan, type Step, type Trace } from "@skills/core";
import { hasEffects, isReference, notesOf, partsOf, referencesIn, stepsIn } from "@skills/core/internal";
import type { FindSkill, Hint, Move, RecordedRun, Skipped } from "./types.js";
import { shrunk } from "./values.js";

/** The steps that a run's own planner took, or why the run does not count. */
export function readRun(trace: Trace, find: FindSkill): RecordedRun | Skipped {
  const plans = notesOf(trace, "plan");
  const denied = stepsIn(trace).some((step) => notesOf(step, "approval").some(({ approved }) => !approved));
  if (denied || plans.some(({ faults }) => faults) || trace.steps.some(({ refused }) => refused)) return "refused";
  if ([trace, ...trace.steps].some(({ status }) => status !== "done")) return "failed";
  if (trace.degraded?.length) return "degraded";
  if (plans.length === 0 || trace.steps.length === 0) return "nothing_to_freeze";
  const isWhole = trace.steps.every(({ input, withheld }) => isRecord(input) && !withheld);
  if (!isWhole || plans.some(({ payload }) => !Array.isArray(payload?.plan?.steps))) return "no_payloads";

  const planned = new Map<string, Step>();
  for (const { payload } of plans) for (const step of payload!.plan!.steps) planned.set(step.id ?? step.skill, step);
  const moves = new Map<string, Move>();
  for (const { id, skill, version, input, output } of trace.steps) {
    const [, name = id, index = "0"] = /^(.*)\[(\d+)\]$/.exec(id) ?? [];
    const [listing, step] = [find(skill), planned.get(name)];
    // Another major version had another contract.
    if (!listing || parseInt(listing.skill.version) !== parseInt(version)) return "outdated";
    if (!step) return "no_payloads";
    if (!moves.has(name))
      moves.set(name, { listing, each: name !== id, calls: [], hints: hintsIn({ with: step.with, each: step.each }) });
    moves.get(name)!.calls[Number(index)] = { input: shrunk(input) as Record<string, unknown>, output: shrunk(output) };
  }
  // An `each` over an empty list shows nothing of its step.
  if (moves.size < planned.size) return "nothing_to_freeze";

  function hintsIn(text: unknown): Map<string, Hint> {
    const hints = new Map<string, Hint>();
    for (const [reference, path] of referencesIn(text)) {
      const [source, ...fields] = partsOf(reference);
      if (source === "item" || planned.has(source))
        hints.set(path.join("."), { skill: planned.get(source)?.skill, fields });
    }
    return hints;
  }
  const { answer } = plans.at(-1)!.payload!.plan as Plan;
  return {
    traceId: trace.traceId,
    at: trace.at,
    moves: [...moves.values()],
    answer: { hints: [...hintsIn(answer).values()], whole: isReference(answer) },
  };
}

export const acts = ({ listing }: Move): boolean => hasEffects(listing.safety_tags);
export const skillOf = ({ listing }: Move): string => listing.skill.name;
export const outputOf = ({ each, calls }: Move): unknown =>
  each ? calls.map(({ output }) => output) : calls[0]!.output;
