import type { Message } from "@skills/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readReply } from "./reply.js";
import type { WireMessage } from "./wire.js";

function read(message: WireMessage, messages: Message[] = [], finish_reason = "stop") {
  return readReply({ choices: [{ message, finish_reason }] }, "large", { messages });
}

it.each<[WireMessage, string]>([
  [{ content: "\n<think>Is it?</think>\n\nYes." }, "Yes."],
  [{ content: "Is it?\n</think>\nYes." }, "Yes."],
  [{ content: "<think>Cut off while" }, ""],
  [{ content: "Yes.", reasoning: "Is it?" }, "Yes."],
  [{ content: "It writes <think> and\n</think>\nas tags." }, "It writes <think> and\n</think>\nas tags."],
  [{ content: [{ type: "thinking" }, { type: "text", text: "Yes." }] }, "Yes."],
  [{ content: null, refusal: "I cannot." }, "I cannot."],
])("finds the visible text of %j", (message, visible) => {
  expect(read(message).message.content).toBe(visible);
});

it("keeps a JSON reply whole, whatever it or the reasoning before it holds", () => {
  const text = fc
    .array(fc.oneof(fc.string(), fc.constantFrom("<think>", "\n</think>\n")))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.string(), text, (thought, value) => {
      const json = JSON.stringify({ value });
      expect(read({ content: json }).message.content).toBe(json);
      expect(read({ content: `<think>${thought}</think>${json}` }).message.content).toBe(json);
    }),
  );
});

it("gives every call an id that is new to the conversation", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("a", "b", "used", "", null, undefined), { minLength: 1 }), (given) => {
      const tool_calls = given.map((id) => ({ id, function: { name: "tides" } }));
      const ids = read({ tool_calls }, [{ role: "tool", toolCallId: "used", content: "" }]).message.toolCalls!.map(
        ({ id }) => id,
      );
      expect(new Set([...ids, "used", ""]).size).toBe(given.length + 2);
      expect(ids.includes("a")).toBe(given.includes("a"));
    }),
  );
});

it.each([
  [{ port: "Wick" }, '{"port":"Wick"}'],
  ["", "{}"],
  [null, "{}"],
])("turns the arguments %j into JSON text", (given, text) => {
  expect(read({ tool_calls: [{ function: { name: "tides", arguments: given } }] }).message.toolCalls).toMatchObject([
    { arguments: text },
  ]);
});

it("reports a cut reply, and estimates the usage that was left out", () => {
  const { truncated, usage } = read(
    { content: "word".repeat(50) },
    [{ role: "user", content: "word".repeat(100) }],
    "length",
  );
  expect(truncated).toBe(true);
  expect(usage).toEqual({ inputTokens: expect.closeTo(100, -1.5), outputTokens: expect.closeTo(50, -1.5) });
});
