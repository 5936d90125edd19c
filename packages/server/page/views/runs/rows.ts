import type { Trace, TraceNode, TraceNote, TraceStep } from "@skills/core";

export type Call = Extract<TraceNote, { type: "model" | "tool" }>;

/** One bar of a waterfall. Times are milliseconds of the run's own work. */
export type Row = { order: number; label: string; depth: number; start: number; end: number } & (
  | { kind: "run"; node: Trace }
  | { kind: "step"; node: TraceStep }
  | { kind: "model" | "tool"; node: Call }
);

const isCall = (note: TraceNote): note is Call => note.type === "model" || note.type === "tool";

function lastMoment(node: TraceNode, before: number): number {
  const moments = [node.at, ...node.notes.map(({ at }) => at), ...node.steps.map((step) => lastMoment(step, before))];
  const end = node.at + (node.ms ?? 0);
  return [...moments, end].reduce((last, at) => (at < before ? Math.max(last, at) : last), -Infinity);
}

/** Cuts out the waits between legs, since an hour's wait for an approval would flatten every bar. */
function clockOf(trace: Trace): (at: number) => number {
  const legs = trace.legs.map(({ at, ms }, index) => ({
    at,
    ms: ms ?? lastMoment(trace, trace.legs[index + 1]?.at ?? Infinity) - at,
  }));
  return (at) => legs.reduce((sum, leg) => sum + Math.min(Math.max(0, at - leg.at), Math.max(0, leg.ms)), 0);
}

/** The run, then each step and each call of a model or a tool, under the one that made it. */
export function rowsOf(trace: Trace): Row[] {
  const clock = clockOf(trace);
  const total = clock(Infinity);
  function under(node: TraceNode, depth: number): Row[] {
    const steps = node.steps.map((step): Row => {
      const start = clock(step.at);
      const label = step.skill + (/\[\d+\]$/.exec(step.id)?.[0] ?? "");
      return {
        kind: "step",
        node: step,
        order: step.order,
        label,
        depth,
        start,
        end: start + (step.ms ?? total - start),
      };
    });
    // A call is recorded when it ends.
    const calls = node.notes.filter(isCall).map((call): Row => {
      const label =
        call.type === "model" ? (call.model ?? "model") : [call.tool, call.method].filter(Boolean).join(".");
      const start = clock(call.at - call.ms);
      return { kind: call.type, node: call, order: call.order, label, depth, start, end: start + call.ms };
    });
    const rows = [...steps, ...calls].sort((a, b) => a.order - b.order);
    return rows.flatMap((row) => (row.kind === "step" ? [row, ...under(row.node, depth + 1)] : [row]));
  }
  return [
    { kind: "run", node: trace, order: trace.order, label: "run", depth: 0, start: 0, end: total },
    ...under(trace, 1),
  ];
}
