import type { Trace, TraceNote, TraceStep, Usage } from "@skills/core";
import { oneLine, preview } from "@skills/core/internal";
import { sizeText, timeText } from "./trace-units.js";

const MARKS = { done: "✓", failed: "✗", paused: "‖", unfinished: "…" };
const WITHHELD: Record<string, string> = { size: "too large", hook: "withheld by the hook", unreadable: "unreadable" };

export function traceText(trace: Trace, payloads = false): string {
  const { traceId, at, caller, request, legs } = trace;
  const resumed = legs
    .slice(1)
    .map(
      (leg) =>
        `resumed after ${leg.resumes === "crash" ? "a crash" : "an approval"}  ${new Date(leg.at).toISOString()}`,
    );
  return [
    `trace ${traceId}  ${new Date(at).toISOString()}${caller === undefined ? "" : `  for ${oneLine(caller)}`}`,
    ...resumed,
    ...(request ? [`request: ${oneLine(request)}`] : []),
    treeText(trace, true, payloads),
  ].join("\n");
}

/** A run as a tree. Without `detail` it leaves out what only a closer look needs. */
export function treeText(trace: Trace, detail: boolean, payloads = false): string {
  const interruption = trace.resumes === "crash" ? "crash" : "pause";
  function linesUnder(node: Trace | TraceStep, indent: string): string[] {
    const notes = node.notes.flatMap((note) => {
      const text = noteText(note, detail);
      const held = payloads && note.type !== "ask" ? payloadLines(Object(note).payload, Object(note).withheld) : [];
      return [...(text ? [text] : []), ...held].map((line) => ({ order: note.order, text: line }));
    });
    if (payloads && "skill" in node) {
      notes.unshift(...payloadLines({ input: node.input }).map((text) => ({ order: node.order, text })));
      notes.push(...payloadLines({ output: node.output }, node.withheld).map((text) => ({ order: Infinity, text })));
    }
    const steps = node.steps.map((step) => ({ order: step.order, text: stepText(step, detail, interruption), step }));
    const children: { order: number; text: string; step?: TraceStep }[] = [...notes, ...steps].sort(
      (a, b) => a.order - b.order,
    );
    // An error is shown where it began, not again at every step around it.
    const inherited = node.steps.some(
      ({ error }) => error && node.error?.summary.includes(error.summary.slice(0, 200)),
    );
    if (node.error && node.error.code !== "paused" && !inherited && (detail || node !== trace))
      children.push({ order: Infinity, text: `${node.error.code}: ${node.error.summary}` });
    return children.flatMap(({ text, step }, at) => {
      const last = at === children.length - 1;
      return [
        `${indent}${last ? "└─" : "├─"} ${text}`,
        ...(step ? linesUnder(step, indent + (last ? "   " : "│  ")) : []),
      ];
    });
  }
  const head = [`${MARKS[trace.status]} ${trace.name}`, timeText(trace.ms), usageText(trace.usage)];
  return [head.filter(Boolean).join("  "), ...linesUnder(trace, "")].join("\n");
}

function stepText(
  { id, skill, version, status, ms, inputBytes, outputBytes, tokens, replayed }: TraceStep,
  detail: boolean,
  interruption: string,
): string {
  const name = `${MARKS[status]} ${id === skill ? "" : `${id}: `}${skill}@${version}`;
  const sizes = [
    inputBytes !== undefined && `in ${sizeText(inputBytes)}`,
    outputBytes !== undefined && `out ${sizeText(outputBytes)}`,
  ];
  return [
    name,
    replayed && `ended before the ${interruption}`,
    (detail || !replayed) && timeText(ms),
    sizes.filter(Boolean).join(", "),
    tokens && `${tokens} tokens`,
  ]
    .filter(Boolean)
    .join("  ");
}

function noteText(note: TraceNote, detail: boolean): string | false {
  switch (note.type) {
    case "skills.shown":
      return detail && `shown: ${note.skills.join(", ") || "none"}${note.leftOut ? ` (${note.leftOut} left out)` : ""}`;
    case "skills.chosen":
      return `chose ${note.skills.join(", ") || "no skill"}${note.by === "match" ? " as the clear best match (no model is set up)" : ""}`;
    case "model":
      return note.error
        ? `model failed  ${timeText(note.ms)}  ${note.error.summary}`
        : `model ${note.model}  ${timeText(note.ms)}  ${note.inputTokens} tokens in, ${note.outputTokens} out`;
    case "fallback":
      return `fell back to ${note.fallback}: ${oneLine(note.reason)}`;
    case "repair":
      return `asked the model again: ${oneLine(note.reason)}`;
    case "mend":
      return detail && `mended: ${oneLine(note.slip)}`;
    case "approval":
      return note.approved ? "approved" : "not approved";
    case "artifact":
      return detail && `stored ${note.id}  ${sizeText(note.bytes)}  ${note.ref}`;
    case "warning":
      return detail && `warning: ${oneLine(note.message)}`;
    case "tool":
      return (
        !note.opaque &&
        `${note.tool}${note.method && "."}${note.method}  ${timeText(note.ms)}${note.error ? `  ${note.error.summary}` : ""}`
      );
    default:
      return false;
  }
}

function usageText(usage: Usage | undefined): string {
  const models = Object.entries(usage?.models ?? {});
  return models
    .map(([model, { inputTokens, outputTokens }]) => `${model}: ${inputTokens + outputTokens} tokens`)
    .join(", ");
}

/** The start of each payload of a step or a note. */
function payloadLines(payload: object = {}, withheld?: string): string[] {
  const kept = Object.entries(payload).filter(([, value]) => value !== undefined);
  const lines = kept.map(([kind, value]) => `${kind}: ${preview(value, 600)}`);
  return withheld ? [...lines, `not recorded: ${WITHHELD[withheld]}`] : lines;
}
