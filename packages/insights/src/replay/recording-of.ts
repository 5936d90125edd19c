import { isRecord, SkillError, type Trace, type TraceNode, type TraceStep } from "@skills/core";
import { isRecorded, notesOf, stepsIn } from "@skills/core/internal";
import { isAsk } from "../triage/agents.js";
import { FORMAT, type RecordedStep, type Recording } from "./recording.js";
import { isResponse } from "./revive.js";

const WITHHELD = {
  size: "it was over the size limit",
  hook: "the payloads hook withheld it",
  unreadable: "it could not be read",
};

/** The recording of a run that has ended. Throws `not_replayable` if the trace lacks what a replay starts from. */
export function recordingOf(trace: Trace): Recording {
  const refusal = (why: string): SkillError =>
    new SkillError("not_replayable", `Run ${trace.traceId} cannot be replayed: ${why}`);
  if (trace.status === "paused" || trace.status === "unfinished")
    throw refusal(`it is ${trace.status}. Only a run that has ended can be.`);
  const [first] = isAsk(trace) ? notesOf(trace, "ask") : trace.steps;
  const recording = readRecording(trace);
  if (!first && !isAsk(trace)) throw refusal("no skill was called.");
  if (!isAsk(trace) && trace.steps[0]!.skill !== trace.name)
    throw refusal(`${trace.name} is a task of the host's own.`);
  if ((isAsk(trace) ? recording.ask?.request : recording.steps[0]!.input) === undefined) {
    const why = first?.withheld ? `, because ${WITHHELD[first.withheld]}.` : ". Turn payloads on, and run it again.";
    throw refusal(`its trace does not hold its input${why}`);
  }
  const lost = missingReply(trace);
  if (lost) throw refusal(`${lost}.`);
  return recording;
}

export function readRecording(trace: Trace): Recording {
  const { traceId, taskId, caller, at, ms = 0, name, error } = trace;
  const steps = stepsIn(trace);
  const notes = [trace, ...steps]
    .flatMap((node) => node.notes.map((note) => ({ note, skill: "skill" in node ? node.skill : "agent" })))
    .sort((a, b) => a.note.order - b.note.order);
  const unplayable = steps.flatMap((step) => {
    const why = whyUnplayable(step);
    return why ? [[step.skill, why]] : [];
  });
  return {
    v: FORMAT,
    traceId,
    taskId,
    caller,
    at,
    ms,
    name,
    ask: notesOf(trace, "ask")[0]?.payload as Recording["ask"],
    chosen: [...new Set(trace.chosen)].filter((skill) => trace.shown.includes(skill)),
    config: Object.fromEntries(steps.flatMap(({ skill, config }) => (config ? [[skill, config]] : []))),
    steps: trace.steps.map(stepOf),
    replies: notes.flatMap(({ note, skill }) =>
      note.type === "model" ? { skill, ...note.payload, error: note.error } : [],
    ),
    calls: notes.flatMap(({ note, skill }) => {
      if (note.type !== "tool" || note.opaque) return [];
      return {
        skill,
        tool: note.tool,
        method: note.method,
        safety_tags: note.safety_tags,
        sync: note.sync,
        ...note.payload,
      };
    }),
    unplayable: Object.fromEntries(unplayable),
    output: isAsk(trace) ? notesOf(trace, "answer")[0]?.payload?.output : trace.steps[0]?.output,
    error,
  };
}

function stepOf(step: TraceStep): RecordedStep {
  const { id, skill, version, input, output, error } = step;
  const fallbacks = notesOf(step, "fallback").map(({ fallback, reason }) => ({ fallback, reason }));
  return {
    id,
    skill,
    version,
    input,
    output,
    error,
    fallbacks: fallbacks.length > 0 ? fallbacks : undefined,
    approved: notesOf(step, "approval").at(-1)?.approved,
    steps: step.steps.length > 0 ? step.steps.map(stepOf) : undefined,
  };
}

function missingReply(node: TraceNode): string | undefined {
  const lost = notesOf(node, "model").find(({ payload, error }) => !error && !payload?.reply);
  return lost && `a reply of the model is missing, as ${WITHHELD[lost.withheld ?? "hook"]}`;
}

function whyUnplayable(step: TraceStep): string | undefined {
  const fallbacks = notesOf(step, "fallback");
  if (fallbacks.some(({ fallback }) => fallback === "cache")) return "its result came from the cache";
  if (step.error?.code === "cancelled") return "it was cancelled";
  if (
    [step.error, ...fallbacks].some((each) => each?.code === "timeout") &&
    step.steps.every(({ error }) => error?.code !== "timeout")
  )
    return "it ran out of time";
  for (const { tool, method, opaque, withheld, payload } of notesOf(step, "tool")) {
    const call = method ? `${tool}.${method}` : tool;
    if (withheld) return `a call of ${call} is missing, as ${WITHHELD[withheld]}`;
    const result = isResponse(payload?.result) ? null : payload?.result;
    if (opaque || holds(payload?.args, ["function"]) || holds(result, ["function", "object"]))
      return `${call} works with callbacks or live objects, which a trace cannot hold`;
  }
  return missingReply(step);
}

function holds(value: unknown, kinds: string[]): boolean {
  if (isRecorded(value)) return kinds.includes(value.$recorded);
  return (Array.isArray(value) || isRecord(value)) && Object.values(value).some((part) => holds(part, kinds));
}
