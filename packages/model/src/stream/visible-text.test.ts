import fc from "fast-check";
import { expect, it } from "vitest";
import { WITH_TOOLS } from "../../test-support/index.js";
import { readToolChoice } from "../calls/envelope.js";
import { recoverCalls } from "../calls/recover.js";
import type { Dialect } from "../dialect.js";
import { readReply } from "../reply.js";
import { visibleText } from "./visible-text.js";

const CALL = '{"name":"tides","arguments":{}}';
const cuts = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });

function heardOf(text: string, sizes: number[], toolCalling: Dialect["toolCalling"]): string {
  let heard = "";
  const { hear } = visibleText((piece) => (heard += piece), WITH_TOOLS, { toolCalling } as Dialect);
  for (let at = 0, turn = 0; at < text.length; turn++) hear(text.slice(at, (at += sizes[turn % sizes.length]!)));
  return heard;
}

/** Undefined if the reply is refused. */
function contentOf(content: string, toolCalling: string): string | undefined {
  const read = readReply({ choices: [{ message: { content } }] }, "large", WITH_TOOLS);
  try {
    return recoverCalls(toolCalling === "json" ? readToolChoice(read, WITH_TOOLS) : read, WITH_TOOLS).message.content;
  } catch {
    return undefined;
  }
}

it.each(["native", "json"] as const)(
  "passes on the start of the content and no markup in %s mode, however it is cut",
  (mode) => {
    const part = fc.constantFrom(
      "潮",
      "a",
      " ",
      "\n",
      "<",
      "[",
      "{",
      '"',
      "\\",
      "```",
      "```json\n",
      "<think>x</think>",
      CALL,
      `[${CALL}]`,
      `<tool_call>${CALL}</tool_call>`,
      `[TOOL_CALLS][${CALL}]`,
      '{"answer":"b',
      '"}',
    );
    fc.assert(
      fc.property(fc.array(part, { maxLength: 6 }), cuts, (parts, sizes) => {
        const text = parts.join("");
        const heard = heardOf(text, sizes, mode);
        expect((contentOf(text, mode) ?? heard).slice(0, heard.length)).toBe(heard);
        // An answer may quote anything.
        expect(text.includes("answer") ? "" : heard).not.toMatch(/<tool_call>|TOOL_CALLS|^\s*<think>/);
      }),
      { numRuns: 3000 },
    );
  },
);

it("passes on all of any answer in an envelope, escapes and all", () => {
  const escaped = (json: string) =>
    json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: "binary" })), cuts, (answer, sizes) => {
      expect(heardOf(escaped(JSON.stringify({ answer })), sizes, "json")).toBe(answer);
    }),
  );
});

it.each(["[Tides](https://example.com) are high.", "```python\nprint(1)\n```", "<b>High</b> water, 1 < 2."])(
  "does not hold back %j",
  (text) => expect(heardOf(text, [1], "native")).toBe(text),
);
