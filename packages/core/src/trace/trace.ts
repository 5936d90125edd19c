import type { Degradation } from "../context.js";
import type { ErrorSummary } from "../errors.js";
import type { Usage } from "../run/budget.js";
import type { EventBody, RunEvent } from "./events.js";

type Fields<Type> = Omit<Extract<EventBody, { type: Type }>, "type" | "step" | "parent">;

/** `unfinished` means that the events stop early, as when the process was killed. */
type Status = "done" | "failed" | "unfinished";

/** Something that happened in a step, or in the run itself, other than a nested call. */
export type TraceNote = Exclude<EventBody, { type: `${"run" | "step"}.${string}` }> & { at: number; order: number };

interface TraceNode {
  at: number;
  /** The place of its first event in the run. Times can tie. */
  order: number;
  status: Status;
  steps: TraceStep[];
  notes: TraceNote[];
  ms?: number;
  error?: ErrorSummary;
}

export interface TraceStep extends TraceNode, Fields<"step.start">, Partial<Fields<"step.end">> {}

export interface Trace extends TraceNode, Fields<"run.start"> {
  traceId: string;
  caller?: string;
  usage?: Usage;
  degraded?: Degradation[];
  /** The skills that the model was shown, and those that were chosen. */
  shown: string[];
  chosen: string[];
}

/** The tree of one run, from its events in order. */
export function buildTrace(events: readonly RunEvent[]): Trace {
  const open = (at: number, order: number): TraceNode => ({ at, order, status: "unfinished", steps: [], notes: [] });
  const { traceId = "", at: begun = 0, caller } = events[0] ?? {};
  const trace: Trace = { traceId, name: "", taskId: traceId, caller, shown: [], chosen: [], ...open(begun, 0) };
  const steps = new Map<number | undefined, TraceNode>();
  const nodeOf = (step: number | undefined): TraceNode => steps.get(step) ?? trace;

  for (const [order, { traceId: _, caller: __, ...event }] of events.entries()) {
    if (event.type === "run.start")
      Object.assign(trace, { name: event.name, taskId: event.taskId, request: event.request, resumes: event.resumes });
    else if (event.type === "step.start") {
      const node: TraceStep = { id: event.id, skill: event.skill, version: event.version, ...open(event.at, order) };
      nodeOf(event.parent).steps.push(node);
      steps.set(event.step, node);
    } else if (event.type === "run.end" || event.type === "step.end") {
      const { type: _type, at: _at, step, ...fields } = { step: undefined, ...event };
      Object.assign(nodeOf(step), fields, { status: event.error ? "failed" : "done" });
    } else {
      if (event.type === "skills.shown") trace.shown.push(...event.skills);
      if (event.type === "skills.chosen") trace.chosen.push(...event.skills);
      nodeOf("step" in event ? event.step : undefined).notes.push({ ...event, order });
    }
  }
  return trace;
}
