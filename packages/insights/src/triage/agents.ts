import type { Trace, TraceNode, TraceStep } from "@skills/core";
import { notesOf } from "@skills/core/internal";

/** Whether the agent, rather than the caller, was to choose the skill. */
export function isAsk({ name, steps }: Trace): boolean {
  return name === "ask" && steps[0]?.skill !== "ask";
}

/** The steps in which a sub-agent chose skills. Like the run's own agent, it answers even when they fail. */
export function subAgentsIn(node: TraceNode): TraceStep[] {
  return node.steps.flatMap((step) => {
    const found = [...(notesOf(step, "skills.shown").length > 0 ? [step] : []), ...subAgentsIn(step)];
    return found.length > 0 && wasRedone(node, step) ? [] : found;
  });
}

/** The steps that the model asked for once it had heard of what happened at `order`. Its other calls correct nothing. */
export function stepsAfter(node: TraceNode, order: number): TraceStep[] {
  const next = node.notes.find((note) => note.type === "model" && note.order > order)?.order ?? Infinity;
  return node.steps.filter((step) => step.order > next);
}

/** Whether the model called this step's skill again, so that the later call is the one to judge. */
export function wasRedone(node: TraceNode, step: TraceStep): boolean {
  return stepsAfter(node, step.order).some(({ skill }) => skill === step.skill);
}
