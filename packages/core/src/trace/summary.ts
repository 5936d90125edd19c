import type { ErrorCode } from "../errors.js";
import { clip } from "../text.js";
import { notesOf, stepsIn, type Trace, type TraceStatus, type TraceStep } from "./trace.js";

const REQUEST_LENGTH = 200;

export interface CallSummary {
  skill: string;
  version: string;
  status: TraceStatus;
  ms?: number;
  tokens?: number;
  /** It took a fallback of its own. */
  fellBack?: true;
  code?: ErrorCode;
  /** The error began in this skill, which it called. */
  from?: string;
  /** Its input did not fit its contract or, with `from`, the input that it gave to that skill did not. */
  refused?: true;
}

/** All that lists, filters and health need of a run, so that they open no trace. */
export interface RunSummary {
  traceId: string;
  caller?: string;
  /** The skill that was run, or `ask`. */
  name: string;
  /** The start of the request, when payloads are kept. */
  request?: string;
  at: number;
  ms?: number;
  status: TraceStatus;
  code?: ErrorCode;
  tokens: number;
  /** A fallback served some of the result. */
  degraded?: true;
  /** Nested calls too, in the order that they began. */
  calls: CallSummary[];
  /** The skills that never ran, because the input that a model wrote for them was refused. */
  refused?: string[];
}

export function summarizeRun(trace: Trace): RunSummary {
  const { traceId, caller, name, request, at, ms, status, error, usage, degraded } = trace;
  return {
    traceId,
    caller,
    name,
    request: request && clip(request, REQUEST_LENGTH),
    at,
    ms,
    status,
    code: error?.code,
    tokens: usage?.tokens ?? 0,
    degraded: degraded?.length ? true : undefined,
    calls: stepsIn(trace).map(summarizeCall),
    refused: refusedIn(trace),
  };
}

function refusedIn(trace: Trace): string[] | undefined {
  const ran = stepsIn(trace);
  const plans = [trace, ...ran].flatMap((node) => notesOf(node, "plan"));
  const names = plans.flatMap(({ steps, faults = [] }) =>
    faults.flatMap(({ path: [, at, field] }) => (field === "with" ? (steps[Number(at)]?.skill ?? []) : [])),
  );
  const refused = [...new Set(names)].filter((name) => !ran.some(({ skill }) => skill === name));
  return refused.length > 0 ? refused : undefined;
}

/** The step in which a failed step's error began: itself, or one inside it. */
export function originOf(step: TraceStep): TraceStep {
  const { skill, code } = step.error ?? {};
  const inner = step.steps.findLast(({ error }) => error && error.skill === skill && error.code === code);
  return inner ? originOf(inner) : step;
}

function summarizeCall(step: TraceStep): CallSummary {
  const { skill, version, status, ms, tokens, error, notes } = step;
  const origin = originOf(step);
  return {
    skill,
    version,
    status,
    ms,
    tokens: tokens || undefined,
    // A repeat that was answered from the run's own record is the planner's slip.
    fellBack: notes.some((note) => note.type === "fallback" && note.fallback !== "earlier_result") || undefined,
    code: error?.code,
    from: origin === step ? undefined : origin.skill,
    refused: origin.refused && true,
  };
}
