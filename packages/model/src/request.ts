import type { ChatRequest, JsonSchema, Message, ToolCall } from "@skills/core";
import { enforceable } from "./enforceable-schema.js";
import { tryParse } from "./json.js";
import type { ProviderData, WireCall, WireMessage } from "./wire.js";

export type TokenField = "max_tokens" | "max_completion_tokens";

interface Target {
  model: string;
  tokenField: TokenField;
  extraBody?: Record<string, unknown>;
}

/** Only what the request needs, since every optional field is refused by some provider. Undefined fields are not sent. */
export function requestBody(request: ChatRequest, { model, tokenField, extraBody = {} }: Target): object {
  const { max_tokens, max_completion_tokens, stream: _stream, ...extra } = extraBody;
  const limits = [request.maxTokens, max_tokens, max_completion_tokens].filter((limit) => typeof limit === "number");
  const tools = request.tools?.map(({ name, description, parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));
  return {
    ...extra,
    model,
    messages: request.messages.map(wireMessage),
    ...(tools?.length && { tools }),
    ...(limits.length > 0 && { [max_completion_tokens ? "max_completion_tokens" : tokenField]: Math.min(...limits) }),
    ...(request.schema && { response_format: responseFormat(request.schema) }),
  };
}

function responseFormat(schema: JsonSchema): object {
  return { type: "json_schema", json_schema: { name: "reply", schema: enforceable(schema) } };
}

function wireMessage(message: Message): WireMessage {
  const { role, content } = message;
  if (role === "tool") return { role, tool_call_id: message.toolCallId, content };
  if (role !== "assistant") return { role, content };
  const own: ProviderData = Object(message.providerData);
  const calls = message.toolCalls?.map((call) => ({ ...own.calls?.[call.id], ...wireCall(call) }));
  return { ...own.message, role, content, ...(calls?.length && { tool_calls: calls }) };
}

function wireCall({ id, name, arguments: text }: ToolCall): WireCall {
  // Servers parse past arguments for their chat template, so one broken call would fail every later request.
  return { id, type: "function", function: { name, arguments: tryParse(text) === undefined ? "{}" : text } };
}
