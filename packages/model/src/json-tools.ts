// Tool calling for a model that has none: the tools go into the prompt, and the reply is one JSON object.
import type { ChatReply, ChatRequest, JsonSchema, Message, ToolSpec } from "@skills/core";
import { newCallId } from "./call-id.js";
import { nestedAt } from "./enforceable-schema.js";
import { tryParse } from "./json.js";
import { toolPrompt } from "./tool-prompt.js";

/** A small model tends to go on calling tools after the work is done. */
const AFTER_RESULTS = 'If this finishes the request, or it cannot be done, reply with {"answer": "TEXT"}.';

export function describeToolsInPrompt({ tools = [], ...request }: ChatRequest): ChatRequest {
  const messages = plainMessages(request.messages, tools.length > 0);
  if (tools.length === 0) return { ...request, messages: mergeTurns(messages) };
  if (request.messages.at(-1)?.role === "tool") messages.push({ role: "user", content: AFTER_RESULTS });
  const opening = messages.findIndex(({ role }) => role !== "system");
  messages.splice(opening < 0 ? messages.length : opening, 0, { role: "system", content: toolPrompt(tools) });
  return { ...request, messages: mergeTurns(messages), schema: choiceSchema(tools, request.schema) };
}

/** A reply that is neither a call nor an answer, such as one that was cut off, stays as text. */
export function readToolChoice(reply: ChatReply, { tools }: ChatRequest): ChatReply {
  if (!tools?.length) return reply;
  const json = reply.message.content.trim().replace(/^```(?:json)?\n(.*)\n```$/is, "$1");
  const { tool, arguments: input, answer } = Object(tryParse(json));
  if (typeof tool === "string") {
    const toolCalls = [{ id: newCallId(), name: tool, arguments: asText(input ?? {}) }];
    return { ...reply, message: { ...reply.message, content: "", toolCalls } };
  }
  return answer === undefined ? reply : { ...reply, message: { ...reply.message, content: asText(answer) } };
}

function choiceSchema(tools: readonly ToolSpec[], answer: JsonSchema = { type: "string" }): JsonSchema {
  const calls = tools.map(({ name, parameters }, at) =>
    exactly({ tool: { const: name }, arguments: nestedAt(`#/anyOf/${at}/properties/arguments`, parameters) }),
  );
  return { anyOf: [...calls, exactly({ answer: nestedAt(`#/anyOf/${calls.length}/properties/answer`, answer) })] };
}

function exactly(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** Past turns are shown in the form that the next reply should take, because a small model imitates them. */
function plainMessages(messages: readonly Message[], answersAsJson: boolean): Message[] {
  const toolNames = new Map<string, string>();
  return messages.map((message) => {
    if (message.role === "tool") {
      return {
        role: "user",
        content: `Result of ${toolNames.get(message.toolCallId) ?? "the tool"}:\n${message.content}`,
      };
    }
    if (message.role !== "assistant") return message;
    const calls = (message.toolCalls ?? []).map(({ id, name, arguments: text }) => {
      toolNames.set(id, name);
      return JSON.stringify({ tool: name, arguments: tryParse(text) ?? text });
    });
    const answer = answersAsJson ? JSON.stringify({ answer: message.content }) : message.content;
    return { role: "assistant", content: calls.join("\n") || answer, providerData: message.providerData };
  });
}

/** Many chat templates refuse two turns in a row from one role. */
function mergeTurns(messages: readonly Message[]): Message[] {
  const merged: Message[] = [];
  for (const message of messages) {
    const last = merged.at(-1);
    if (last?.role === message.role) last.content += `\n\n${message.content}`;
    else merged.push({ ...message });
  }
  return merged;
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
