import type { TraceNode, TraceNote, TraceStep } from "./trace.js";

/**
 * One run, or one call, across two legs. The later leg retraces the earlier, so what it repeats is kept once, as it
 * first happened, and how it ends is how the whole ends.
 */
export function joinLegs<Node extends TraceNode>(earlier: Node, later: Node): Node {
  const waiting = new Map<string, TraceStep[]>();
  for (const step of earlier.steps) if (!waiting.get(keyOf(step))?.push(step)) waiting.set(keyOf(step), [step]);
  const steps = later.steps.map((step) => {
    const before = waiting.get(keyOf(step))?.shift();
    if (!before) return step;
    if (step.replayed && before.status !== "unfinished") return { ...before, replayed: step.replayed };
    return { ...joinLegs(before, step), tokens: sum(before.tokens, step.tokens) };
  });
  return {
    ...earlier,
    ...later,
    at: earlier.at,
    order: earlier.order,
    error: later.error,
    ms: later.ms === undefined ? undefined : sum(earlier.ms, later.ms),
    steps: [...steps, ...[...waiting.values()].flat()].sort((a, b) => a.order - b.order),
    notes: [...earlier.notes, ...newIn(later.notes, earlier.notes)],
  };
}

function keyOf({ id, skill }: TraceStep): string {
  return `${skill} ${id}`;
}

function sum(a: number | undefined, b: number | undefined): number {
  return (a ?? 0) + (b ?? 0);
}

function newIn(later: TraceNote[], earlier: TraceNote[]): TraceNote[] {
  const gist = (note: TraceNote): string => JSON.stringify({ ...note, at: 0, order: 0, step: 0, ms: 0 });
  const seen = new Map<string, number>();
  for (const text of earlier.map(gist)) seen.set(text, (seen.get(text) ?? 0) + 1);
  return later.filter((note) => {
    const text = gist(note);
    const count = seen.get(text) ?? 0;
    seen.set(text, count - 1);
    // A model's reply is never traced again, so one that looks the same was asked for anew.
    return count <= 0 || note.type === "model";
  });
}
