import { type AssistantMessage, type ChatReply, type ChatRequest, type Message, SkillError } from "@skills/core";
import { withoutReasoning } from "@skills/core/internal";
import { newCallId } from "./call-id.js";
import { asText, listOf } from "./json.js";
import type { ProviderData, WireCall, WireMessage, WireReply } from "./wire.js";

const BYTES_PER_TOKEN = 4;
/** Ways in which a server says that it gave up midway, though the status was 200. */
const GAVE_UP = /^(error|abort|insufficient_system_resource)$|malformed_function_call/i;

export function readReply(wire: WireReply, model: string, request: ChatRequest, origin?: () => string): ChatReply {
  const [{ message, finish_reason }] = wire.choices;
  if (finish_reason === "content_filter") {
    throw new SkillError("model_error", `The provider's content filter stopped the reply of ${model}.`);
  }
  if (GAVE_UP.test(finish_reason ?? "")) {
    const text = `The provider gave up on the reply of ${model} (${finish_reason}). Try again later.`;
    throw new SkillError("model_error", text, { retryable: true });
  }
  const truncated = finish_reason === "length" || finish_reason === "model_length";
  const { read, own, mended } = readMessage(message, request.messages);
  return {
    message: own.message || own.calls ? { ...read, providerData: { version: 1, origin: origin?.(), ...own } } : read,
    truncated,
    model,
    // An estimate rather than zero, so that a token budget still ends a run.
    usage: {
      inputTokens: wire.usage?.prompt_tokens || estimateTokens([request.messages, request.tools]),
      outputTokens: wire.usage?.completion_tokens || estimateTokens(message),
    },
    ...(mended.length > 0 && { mended }),
  };
}

/** The reply with other text or calls, and a note of the slip that this mends. */
export function amended(reply: ChatReply, changes: Partial<AssistantMessage>, mend?: string): ChatReply {
  const message = { ...reply.message, ...changes };
  return { ...reply, message, ...(mend && { mended: [...(reply.mended ?? []), mend] }) };
}

function readMessage(wire: WireMessage, history: readonly Message[]) {
  const { role: _role, content, refusal, tool_calls, ...fields } = wire;
  const read: AssistantMessage = { role: "assistant", content: withoutReasoning(textOf(content)) || refusal || "" };
  const own: ProviderData = { message: withValues(fields) };
  const mended: string[] = [];
  const usedIds = new Set(history.flatMap((past) => (past.role === "tool" ? past.toolCallId : [])));

  for (const call of listOf<WireCall>(tool_calls)) {
    const { id: given, type: _type, index: _index, function: called, ...callFields } = call;
    const id = typeof given === "string" && given && !usedIds.has(given) ? given : newCallId();
    if (id !== given) mended.push(given ? "replaced a call's repeated id" : "gave a call its missing id");
    usedIds.add(id);
    const text = asText(called?.arguments ?? "");
    if (!text.trim()) mended.push("read empty arguments as {}");
    else if (text !== called?.arguments) mended.push("turned arguments into JSON text");
    (read.toolCalls ??= []).push({ id, name: asText(called?.name ?? ""), arguments: text.trim() ? text : "{}" });
    const kept = withValues(callFields);
    if (kept) own.calls = { ...own.calls, [id]: kept };
  }
  return { read, own, mended };
}

export function textOf(content: WireMessage["content"]): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (part?.type === "text" ? part.text : "")).join("");
}

/** Without the nulls and empty lists that providers pad a message with. An empty `reasoning_content` must stay. */
function withValues(fields: Record<string, unknown>): Record<string, unknown> | undefined {
  const kept = Object.entries(fields).filter(([, value]) =>
    Array.isArray(value) ? value.length > 0 : value !== null && value !== undefined,
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function estimateTokens(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}
