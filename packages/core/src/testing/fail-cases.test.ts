import { expect, it } from "vitest";
import { skill } from "../../test-support/index.js";
import { failCases, fakeTool, scriptedModel } from "./index.js";

const parameters = { text: { type: "string" }, tone: { type: "string", required: false } };
async function failing(fields, input = { text: "a b", tone: "dry" }) {
  const cases = failCases(skill("a", { parameters, ...fields }), {
    input,
    tools: () => ({ db: fakeTool({ get: async () => 1 }) }),
  });
  const results = await Promise.allSettled(cases.map(({ run }) => run()));
  return cases.filter((_, at) => results[at].status === "rejected").map(({ name }) => name);
}

it.each([
  [[], { dependencies: ["db"], execute: ({ tools }) => tools.db.get() }],
  [[], { prompt: "{{ text }}{% if tone %}{{ tone }}{% endif %}" }],
  [["upstream timeout"], { dependencies: ["db"], execute: ({ tools }) => tools.db.get().catch(() => 0) }],
  [["empty data"], { execute: (_, { text }) => text[0].length }],
  [["empty data"], { execute: (_, { text }) => text[0].length, fallback: [{ source: "b" }], sources: { b: () => 0 } }],
  [["odd characters"], { execute: (_, { text }) => encodeURIComponent(text) }],
  [["extreme length"], { output: { maxLength: 9999 }, execute: (_, { text }) => text }],
  [["a missing template field"], { prompt: "{{ text }} {{ tone }}" }],
])("finds the faults %j", async (expected, fields) => {
  expect(await failing(fields)).toEqual(expected);
});

it("fails every case for a bad example, which would otherwise test nothing", async () => {
  expect(await failing({}, { text: 1 })).toHaveLength(6);
});

it("has a scripted model that minds an unused reply and an unscripted call", async () => {
  const model = scriptedModel(["one"]);
  expect(model.assertDone).toThrow("1 replies, but was asked 0 times");
  await model.chat({ messages: [] });
  model.assertDone();
  await expect(model.chat({ messages: [] })).rejects.toThrow("asked 2 times");
  expect(model.assertDone).toThrow("asked 2 times");
});
