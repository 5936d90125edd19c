// Reads the one JSON object that a model with no tool calling is asked for.
import { type ChatReply, type ChatRequest, isRecord } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { asText, unfenced } from "../json.js";
import { amended } from "../reply.js";
import { PLAN } from "../tool-prompt.js";
import { unreadableCall, withIds } from "./recover.js";
import { brokenCall, jsonCalls, type WrittenCall } from "./written-calls.js";

export const ANSWER_OPENING = /^\s*(?:```(?:json)?\s*)?\{\s*"answer"\s*:\s*"/i;
/** An envelope that starts a line. Within a line, the model is talking about one. */
const ENVELOPE = /^(?:```(?:json)?\s*)?\{\s*"(?:tool|calls|steps|answer)"\s*:/im;

/** Prose with no envelope stays as it is. */
export function readToolChoice(reply: ChatReply, request: ChatRequest): ChatReply {
  if (!request.tools?.length) return reply;
  const { content } = reply.message;
  const text = unfenced(content);
  const value = tryParse(text);
  const calls = value === undefined ? brokenCall(text) : callsIn(value, request);
  if (calls) {
    const { answer } = Object(value);
    return amended(reply, { content: typeof answer === "string" ? answer : "", toolCalls: withIds(calls) });
  }
  if (isRecord(value) && "answer" in value) return amended(reply, { content: asText(value.answer ?? "") });

  const at = ANSWER_OPENING.test(content) ? 0 : content.search(ENVELOPE);
  if (at < 0) return reply;
  const [before, envelope] = [content.slice(0, at), content.slice(at)];
  const prose = before.trim() ? before : "";
  if (ANSWER_OPENING.test(envelope)) {
    const answer = looseAnswer(envelope.replace(ANSWER_OPENING, ""), reply.truncated);
    return amended(reply, { content: prose + answer }, "read an answer from broken JSON");
  }
  if (reply.truncated) return amended(reply, { content: prose }, "removed a cut-off call from the text");
  throw unreadableCall(reply);
}

function callsIn(value: unknown, { tools }: ChatRequest): WrittenCall[] | undefined {
  const { calls, tool, steps, [PLAN]: plan } = Object(value);
  if (Array.isArray(calls)) return jsonCalls(calls.map((call) => ({ parameters: {}, ...call })));
  if (typeof tool === "string") return [{ name: tool, arguments: asText(argumentsOf(Object(value))) }];
  // A plan may come bare. Its `answer` is then a reference, not the reply to the user.
  const bare = Array.isArray(steps) ? value : Array.isArray(plan) ? { steps: plan } : plan;
  const isPlan = isRecord(bare) && tools?.some(({ name }) => name === PLAN);
  return isPlan ? [{ name: PLAN, arguments: asText(bare) }] : Array.isArray(value) ? jsonCalls(value) : undefined;
}

/** Arguments that were written beside the name, or under another key, are handed over, never dropped. */
function argumentsOf({ tool: _tool, answer: _answer, ...rest }: Record<string, unknown>): unknown {
  return "arguments" in rest ? (rest.arguments ?? {}) : (rest.parameters ?? rest);
}

/** The text after the opening quote, which may be cut off, or hold bare quotes and line breaks. */
function looseAnswer(rest: string, truncated: boolean): string {
  const closed = rest.replace(/```\s*$/, "").trimEnd();
  const end = /"\s*\}$/.exec(closed)?.index ?? (!truncated && closed.endsWith('"') ? closed.length - 1 : rest.length);
  // An escape that was cut in two is dropped.
  return unescaped(rest.slice(0, end).replace(/(\\[^u])|\\(?:u[\da-f]{0,3})?$/gi, "$1"));
}

/** JSON's escapes, one by one, so that a wrong one spoils nothing else. */
export function unescaped(text: string): string {
  return text.replace(/\\(?:u[\da-f]{4}|.)/gis, (escape) => (tryParse(`"${escape}"`) as string | undefined) ?? escape);
}
