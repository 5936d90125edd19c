import type { Degradation } from "../context.js";
import type { ErrorSummary } from "../errors.js";
import type { Usage } from "../run/budget.js";
import type { EventBody, RunEvent } from "./events.js";
import { joinLegs } from "./legs.js";

type Fields<Type> = Omit<Extract<EventBody, { type: Type }>, "type" | "step" | "parent" | "payload">;

/** `unfinished` means that the events stop early: it is still running, or its process was killed. */
export type TraceStatus = "done" | "failed" | "paused" | "unfinished";

/** Something that happened in a step, or in the run itself, other than a nested call. */
export type TraceNote = Exclude<EventBody, { type: `${"run" | "step"}.${string}` }> & { at: number; order: number };

export interface TraceNode {
  at: number;
  /** The place of its first event in the run. Times can tie. */
  order: number;
  status: TraceStatus;
  steps: TraceStep[];
  notes: TraceNote[];
  /** The time that it ran, without the waits between legs. */
  ms?: number;
  error?: ErrorSummary;
}

export interface TraceStep extends TraceNode, Fields<"step.start">, Partial<Fields<"step.end">> {
  /** Payloads, where they were kept. `input` is as it was given, and `config` is on a skill's first call alone. */
  input?: unknown;
  config?: Record<string, unknown>;
  output?: unknown;
}

/** A stretch of a run between its start, its pauses and its crashes. */
export type TraceLeg = Pick<Trace, "at" | "ms" | "status" | "resumes">;

export interface Trace extends TraceNode, Fields<"run.start"> {
  traceId: string;
  caller?: string;
  usage?: Usage;
  degraded?: Degradation[];
  /** The skills that the run's own agent was shown, and those that it chose. A sub-agent's are in its step's notes. */
  shown: string[];
  chosen: string[];
  legs: TraceLeg[];
}

/** The tree of one run, from its events in order. Its legs are joined, so each call appears once. */
export function buildTrace(events: readonly RunEvent[]): Trace {
  const { traceId = "", at = 0, caller } = events[0] ?? {};
  const legs: Trace[] = [];
  let steps = new Map<number | undefined, TraceNode>();
  function begin(begun: number, order: number): void {
    legs.push({ traceId, name: "", taskId: traceId, caller, shown: [], chosen: [], legs: [], ...opened(begun, order) });
    steps = new Map();
  }
  const nodeOf = (step: number | undefined): TraceNode => steps.get(step) ?? legs.at(-1)!;

  if (events[0]?.type !== "run.start") begin(at, 0);
  for (const [order, event] of events.entries()) {
    if (event.type === "run.start") {
      const { name, taskId, request, resumes } = event;
      begin(event.at, order);
      Object.assign(legs.at(-1)!, { name, taskId, request, resumes });
    } else if (event.type === "step.start") {
      const { type: _type, traceId: _id, caller: _caller, step, parent, payload, ...fields } = event;
      const node: TraceStep = Object.assign(fields, payloadOf(payload, "input", "config"), opened(event.at, order));
      nodeOf(parent).steps.push(node);
      steps.set(step, node);
    } else if (event.type === "step.end") {
      const { type: _type, traceId: _id, caller: _caller, at: _at, step, payload, ...fields } = event;
      // Its start may have been on a line that was lost.
      Object.assign(steps.get(step) ?? {}, fields, payloadOf(payload, "output"), { status: statusOf(event.error) });
    } else if (event.type === "run.end") {
      const { ms, usage, degraded, error } = event;
      Object.assign(legs.at(-1)!, { ms, usage, degraded, error, status: statusOf(error) });
    } else {
      const { traceId: _id, caller: _caller, ...note } = event;
      nodeOf("step" in note ? note.step : undefined).notes.push({ ...note, order });
    }
  }

  const trace = legs.reduce(joinLegs);
  const listed = (type: "skills.shown" | "skills.chosen"): string[] =>
    trace.notes.flatMap((note) => (note.type === type ? note.skills : []));
  return Object.assign(trace, {
    shown: listed("skills.shown"),
    chosen: listed("skills.chosen"),
    legs: legs.map((leg) => ({ at: leg.at, ms: leg.ms, status: leg.status, resumes: leg.resumes })),
  });
}

/** Every step under a run or a step, each before those inside it. */
export function stepsIn(node: TraceNode): TraceStep[] {
  return node.steps.flatMap((step) => [step, ...stepsIn(step)]);
}

/** A node's own notes of one type. */
export function notesOf<Type extends TraceNote["type"]>(
  node: TraceNode,
  type: Type,
): Extract<TraceNote, { type: Type }>[] {
  return node.notes.filter((note): note is Extract<TraceNote, { type: Type }> => note.type === type);
}

function opened(at: number, order: number): TraceNode {
  return { at, order, status: "unfinished", steps: [], notes: [] };
}

function statusOf(error: ErrorSummary | undefined): TraceStatus {
  if (!error) return "done";
  return error.code === "paused" ? "paused" : "failed";
}

function payloadOf(payload: object = {}, ...names: string[]): object {
  return Object.fromEntries(Object.entries(payload).filter(([name]) => names.includes(name)));
}
