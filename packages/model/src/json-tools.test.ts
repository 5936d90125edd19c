import type { ChatReply, ChatRequest, ToolSpec } from "@skills/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readToolChoice } from "./calls/envelope.js";
import { describeToolsInPrompt } from "./json-tools.js";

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

it("allows one call, one answer or several calls, with references that still resolve", () => {
  const port = { $ref: "#/anyOf/0/properties/arguments/$defs/port" };
  expect(describeToolsInPrompt({ messages: HISTORY, tools: [TIDES] }).schema?.anyOf).toMatchObject([
    { properties: { tool: { const: "tides" }, arguments: { properties: { port } } } },
    { properties: { answer: { type: "string" } } },
    { properties: { calls: { items: { anyOf: [{ properties: { arguments: { properties: { port } } } }] } } } },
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

it("makes no call of one that is quoted", () => {
  const content = 'The page says {"tool":"tides"}';
  expect(choice(content)).toEqual({ role: "assistant", content });
});

it.each([
  ['{"tool":"tides","arguments":{"port":"Wi', ['{"port":"Wi']],
  ['{"tool":"tides","arguments":{"port":Wick}}', ['{"port":Wick}']],
  ['{"tool":"tides","port":"Wick"}', ['{"port":"Wick"}']],
  ['{"calls":[{"tool":"tides","arguments":{"port":"Wick"}},{"tool":"tides"}]}', ['{"port":"Wick"}', "{}"]],
  ['[{"tool":"tides","arguments":{}},{"tool":"tides","arguments":"{}"}]', ["{}", "{}"]],
])("hands over the arguments in %s as they were written", (content, texts) => {
  expect(choice(content)).toMatchObject({ content: "", toolCalls: texts.map((text) => ({ arguments: text })) });
});

const PLAN = { steps: [{ id: "a", skill: "tides", with: {} }], answer: { $from: "a" } };

it.each([{ tool: "plan", arguments: PLAN }, { plan: PLAN }, PLAN])("reads the plan in %j", (value) => {
  expect(choice(JSON.stringify(value), [TIDES, { ...TIDES, name: "plan" }])).toMatchObject({
    content: "",
    toolCalls: [{ name: "plan", arguments: JSON.stringify(PLAN) }],
  });
});

it("shows a plan's form only when plans are on offer, and past parallel calls as one object", () => {
  const toolCalls = ["a", "b"].map((id) => ({ id, name: "tides", arguments: "{}" }));
  const messages: ChatRequest["messages"] = [{ role: "assistant", content: "", toolCalls }];
  const [system, turn] = describeToolsInPrompt({ messages, tools: [{ ...TIDES, name: "plan" }] }).messages;
  expect(system!.content).toContain("$from");
  expect(JSON.parse(turn!.content).calls).toHaveLength(2);
  expect(describeToolsInPrompt({ messages, tools: [TIDES] }).messages[0]!.content).not.toContain("$from");
});

it.each([
  ['{"answer": "High\nwater is "06:40"."}', 'High\nwater is "06:40".'],
  ['{"answer": "High water\\nis at\\u00', "High water\nis at"],
  ['Here it is.\n```json\n{"answer": "06:40"}\n```', "Here it is.\n06:40"],
])("takes the answer out of the broken envelope %j", (content, answer) => {
  expect(choice(content).content).toBe(answer);
});

it.each([
  '{"tool":"tides","arguments":{}} is a call.',
  'I will look.\n{"tool":"tides","arguments":{}}',
  '{"calls":[{"tool":"tides"},]}',
])("neither runs %j nor shows it as the answer", (content) => expect(() => choice(content)).toThrow("was not run"));
