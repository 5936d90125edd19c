import type { ChatReply, ChatRequest, ToolSpec } from "@skills/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { describeToolsInPrompt, readToolChoice } from "./json-tools.js";

const TIDES: ToolSpec = {
  name: "tides",
  description: "Tide times.",
  parameters: { properties: { port: { $ref: "#/$defs/port" } }, $defs: { port: { type: "string" } } },
};
const HISTORY: ChatRequest["messages"] = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "High water at Wick?" },
  { role: "assistant", content: "", toolCalls: [{ id: "one", name: "tides", arguments: '{"port":"Wick"}' }] },
  { role: "tool", toolCallId: "one", content: "06:40" },
];

function choice(content: string, tools = [TIDES]) {
  return readToolChoice({ message: { role: "assistant", content } } as ChatReply, { messages: [], tools }).message;
}

it("turns tools and their history into alternating plain messages, and leaves the given ones alone", () => {
  const messages = structuredClone(HISTORY);
  expect(describeToolsInPrompt({ messages, tools: [TIDES] }).messages).toEqual([
    { role: "system", content: expect.stringMatching(/^Be brief\.\n\n.*- tides: Tide times\..*JSON/s) },
    HISTORY[1],
    { role: "assistant", content: '{"tool":"tides","arguments":{"port":"Wick"}}' },
    { role: "user", content: expect.stringMatching(/^Result of tides:\n06:40\n\n.*"answer"/s) },
  ]);
  expect(messages).toEqual(HISTORY);
});

it("allows one call or one answer, with references that still resolve", () => {
  const port = { $ref: "#/anyOf/0/properties/arguments/$defs/port" };
  expect(describeToolsInPrompt({ messages: HISTORY, tools: [TIDES] }).schema?.anyOf).toMatchObject([
    { properties: { tool: { const: "tides" }, arguments: { properties: { port } } } },
    { properties: { answer: { type: "string" } } },
  ]);
});

it("asks for and reads no JSON when no tool is offered", () => {
  const { schema, messages } = describeToolsInPrompt({ messages: HISTORY });
  expect(schema).toBeUndefined();
  expect(messages.at(-1)).toEqual({ role: "user", content: "Result of tides:\n06:40" });
  expect(choice('{"answer":"06:40"}', []).content).toBe('{"answer":"06:40"}');
});

it("reads back any call and any answer, fenced or not", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.string(), (input, answer) => {
      const call = JSON.stringify({ tool: "tides", arguments: input });
      expect(choice(call).toolCalls).toMatchObject([{ name: "tides", arguments: JSON.stringify(input) }]);
      expect(choice(`\`\`\`json\n${JSON.stringify({ answer })}\n\`\`\``)).toEqual({
        role: "assistant",
        content: answer,
      });
    }),
  );
});

it.each(['{"tool":"tides","arguments":{"port":"Wi', 'The page says {"tool":"tides"}'])(
  "makes no call of %s",
  (content) => {
    expect(choice(content)).toEqual({ role: "assistant", content });
  },
);
