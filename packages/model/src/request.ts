import { type ChatRequest, isRecord, type JsonSchema, type Message, type ToolCall } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { digest } from "./call-id.js";
import { type Dialect, toolChoice } from "./dialect.js";
import { enforceable } from "./enforceable-schema.js";
import type { ProviderData, WireCall, WireMessage, WireRequest } from "./wire.js";
import { wireTool } from "./wire-tools.js";

interface Target {
  model: string;
  dialect: Dialect;
  stream: boolean;
  extraBody?: Record<string, unknown>;
}

/** The stand-in that Gemini documents for a call that it did not make itself. */
const NO_SIGNATURE = { extra_content: { google: { thought_signature: "skip_thought_signature_validator" } } };

/** Only what the request needs, since every optional field is refused by some provider. Undefined fields are not sent. */
export function requestBody(request: ChatRequest, { model, dialect, stream, extraBody = {} }: Target): WireRequest {
  const { max_tokens, max_completion_tokens, max_output_tokens, parallel_tool_calls, ...rest } = extraBody;
  const { stream: _stream, stream_options: _options, tool_choice: _choice, ...extra } = rest;
  const limits = [request.maxTokens, max_tokens, max_completion_tokens, max_output_tokens].filter(
    (limit) => typeof limit === "number",
  );
  const tokenField = max_completion_tokens ? "max_completion_tokens" : dialect.tokenField;
  const tools = request.tools?.map((tool) => wireTool(tool, dialect.plainSchemas));
  return {
    ...extra,
    model,
    messages: request.messages.map((message) => wireMessage(message, dialect)),
    // Fields about tools are refused in a request that has none.
    ...(tools?.length && {
      tools,
      parallel_tool_calls,
      ...(!dialect.noToolChoice && { tool_choice: toolChoice(request, extraBody) }),
      ...(dialect.noReasoningWithTools && dialect.api === "chat" && { reasoning_effort: "none" }),
    }),
    ...(limits.length > 0 && !dialect.noTokenLimit && { [tokenField]: Math.min(...limits) }),
    ...(request.schema && !dialect.noResponseFormat && { response_format: responseFormat(request.schema) }),
    ...(stream && { stream, ...(!dialect.noStreamOptions && { stream_options: { include_usage: true } }) }),
    ...(dialect.api === "responses" && !dialect.noEncryptedReasoning && { include: ["reasoning.encrypted_content"] }),
  };
}

function responseFormat(schema: JsonSchema): WireRequest["response_format"] {
  return { type: "json_schema", json_schema: { name: "reply", schema: enforceable(schema) } };
}

function wireMessage(message: Message, dialect: Dialect): WireMessage {
  const { role } = message;
  // Text that was cut inside an emoji makes the whole body invalid to a strict JSON parser.
  const content = message.content.toWellFormed();
  if (role === "tool") return { role, tool_call_id: wireId(message.toolCallId, dialect), content };
  if (role !== "assistant") return { role, content };
  const own: ProviderData = Object(message.providerData);
  const calls = message.toolCalls?.map((call, at) => ({
    ...(dialect.needsSignature && at === 0 && NO_SIGNATURE),
    ...own.calls?.[call.id],
    ...wireCall(call, dialect),
  }));
  return {
    ...(dialect.needsReasoningField && { reasoning_content: "" }),
    ...own.message,
    role,
    content,
    ...(calls?.length && { tool_calls: calls }),
  };
}

function wireCall({ id, name, arguments: text }: ToolCall, dialect: Dialect): WireCall {
  // Servers parse past arguments for their chat template, so one broken call would fail every later request.
  const valid = isRecord(tryParse(text)) ? text : "{}";
  return { id: wireId(id, dialect), type: "function", function: { name, arguments: valid } };
}

function wireId(id: string, { plainIds }: Dialect): string {
  return plainIds ? digest(id) : id;
}
