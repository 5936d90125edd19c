import { expect, it } from "vitest";
import { toolPrompt } from "./tool-prompt.js";

const TIDES = {
  name: "tides",
  description: "Tide times.",
  parameters: {
    properties: {
      port: { type: "string", description: "Its name", example: "Wick" },
      marks: { type: "array", items: { enum: ["high", "low"] } },
      day: { anyOf: [{ type: "integer" }] },
    },
    required: ["port"],
  },
} as const;

it("shows arguments as a short signature, and no examples unless there are some", () => {
  const prompt = toolPrompt([TIDES]);
  expect(prompt).toContain('{port: string (Its name), marks?: ["high" | "low"], day?: {"anyOf":[{"type":"integer"}]}}');
  expect(prompt).not.toMatch(/Wick|Examples/);
});

it("ends with each tool's first and last example", () => {
  const prompt = toolPrompt([{ ...TIDES, examples: ["High water?", "Low water?", "几点涨潮？"] }]);
  expect(prompt.split("Examples:\n")[1]).toBe(
    'High water? => {"tool": "tides", ...}\n几点涨潮？ => {"tool": "tides", ...}',
  );
});
