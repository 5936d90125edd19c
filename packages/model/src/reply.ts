import {
  type AssistantMessage,
  type ChatReply,
  type ChatRequest,
  type Message,
  SkillError,
  withoutReasoning,
} from "@skills/core";
import { newCallId } from "./call-id.js";
import type { ProviderData, WireMessage, WireReply } from "./wire.js";

const BYTES_PER_TOKEN = 4;

export function readReply({ choices, usage }: WireReply, model: string, request: ChatRequest): ChatReply {
  const [{ message, finish_reason }] = choices;
  if (finish_reason === "content_filter") {
    throw new SkillError("model_error", `The provider's content filter stopped the reply of ${model}.`);
  }
  return {
    message: readMessage(message, request.messages),
    truncated: finish_reason === "length",
    model,
    // An estimate rather than zero, so that a token budget still ends a run.
    usage: {
      inputTokens: usage?.prompt_tokens ?? estimateTokens([request.messages, request.tools]),
      outputTokens: usage?.completion_tokens ?? estimateTokens(message),
    },
  };
}

function readMessage(wire: WireMessage, history: readonly Message[]): AssistantMessage {
  const { role: _role, content, refusal, tool_calls, ...fields } = wire;
  const message: AssistantMessage = { role: "assistant", content: withoutReasoning(textOf(content)) || refusal || "" };
  const own: ProviderData = { message: withValues(fields) };
  const usedIds = new Set(history.flatMap((past) => (past.role === "tool" ? past.toolCallId : [])));

  for (const call of Array.isArray(tool_calls) ? tool_calls : []) {
    const { id: given, type: _type, index: _index, function: called, ...callFields } = call ?? {};
    const id = typeof given === "string" && given && !usedIds.has(given) ? given : newCallId();
    usedIds.add(id);
    (message.toolCalls ??= []).push({ id, name: called?.name ?? "", arguments: argumentsText(called?.arguments) });
    const kept = withValues(callFields);
    if (kept) own.calls = { ...own.calls, [id]: kept };
  }
  return own.message || own.calls ? { ...message, providerData: own } : message;
}

function textOf(content: WireMessage["content"]): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => (part?.type === "text" ? part.text : "")).join("");
}

function argumentsText(value: unknown): string {
  return typeof value === "string" ? value.trim() || "{}" : JSON.stringify(value ?? {});
}

/** Without the nulls and empty lists that providers pad a message with. An empty `reasoning_content` must stay. */
function withValues(fields: Record<string, unknown>): Record<string, unknown> | undefined {
  const kept = Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== null));
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function estimateTokens(value: unknown): number {
  return Math.ceil(Buffer.byteLength(JSON.stringify(value)) / BYTES_PER_TOKEN);
}
