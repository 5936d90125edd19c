// Tool calling for a model that has none: the tools go into the prompt, and the reply is one JSON object.
import type { ChatRequest, JsonSchema, Message, ToolSpec } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { nestedAt } from "./enforceable-schema.js";
import { PLAN, toolPrompt } from "./tool-prompt.js";

const MOST_CALLS = 8;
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

function choiceSchema(tools: readonly ToolSpec[], answer: JsonSchema = { type: "string" }): JsonSchema {
  const calls = tools.map(({ name, parameters }, at) =>
    exactly({ tool: { const: name }, arguments: nestedAt(`#/anyOf/${at}/properties/arguments`, parameters) }),
  );
  const together = calls.filter((_, at) => tools[at]!.name !== PLAN);
  return {
    anyOf: [
      ...calls,
      exactly({ answer: nestedAt(`#/anyOf/${calls.length}/properties/answer`, answer) }),
      ...(together.length > 0 ? [exactly({ calls: listOfCalls(together) })] : []),
    ],
  };
}

/** A small model may go on repeating a call for as long as the grammar lets it. */
function listOfCalls(calls: JsonSchema[]): JsonSchema {
  return { type: "array", items: { anyOf: calls }, minItems: 1, maxItems: MOST_CALLS };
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
      return { tool: name, arguments: tryParse(text) ?? text };
    });
    const answer = answersAsJson ? JSON.stringify({ answer: message.content }) : message.content;
    const content = calls.length > 0 ? JSON.stringify(calls.length > 1 ? { calls } : calls[0]) : answer;
    return { role: "assistant", content, providerData: message.providerData };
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
