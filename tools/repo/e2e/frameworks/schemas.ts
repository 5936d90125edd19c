// Types come from each library's schemas. This file is type-checked, then run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { defineSkill } from "@skills/core";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { z } from "zod";

const about = { name: "brew", description: "Brews." };

test("Zod types the caller's side and the code's side apart", async () => {
  const skill = defineSkill({
    ...about,
    inputs: z.object({ day: z.iso.date().transform((day) => new Date(day)), cups: z.int().default(2) }),
    output: z.object({ day: z.date(), cups: z.number().transform(String), note: z.string().default("") }),
    execute: async (_context, { day, cups }) => ({ day: day satisfies Date, cups: cups satisfies number }),
    narrow: ({ day }) => ({ day: day satisfies string }),
  });
  const { output } = await skill.run({ day: "2031-05-01" });
  output satisfies { day: string; cups: string; note: string };
  assert.deepEqual(output, { day: "2031-05-01T00:00:00.000Z", cups: "2", note: "" });
  // @ts-expect-error -- an output typed as any would pass here
  output satisfies symbol;
  // @ts-expect-error -- the caller gives text
  await assert.rejects(skill.run({ day: 1 }), { code: "invalid_input" });
  // @ts-expect-error -- the code must return what the schema takes
  defineSkill({ ...about, output: z.number(), execute: () => "two" });
});

test("one schema may be a library's, and the other JSON Schema or none", async () => {
  const typedInput = defineSkill({ ...about, inputs: z.object({ n: z.number() }), execute: (_context, { n }) => [n] });
  const { output } = await typedInput.run({ n: 1 });
  assert.deepEqual(output satisfies number[], [1]);
  const typedOutput = defineSkill({
    ...about,
    inputs: { type: "object", properties: { n: { type: "number" } } },
    output: z.enum(["one", "many"]),
    execute: (_context, { n }) => (n === 1 ? "one" : "many"),
  });
  assert.equal((await typedOutput.run({ n: 2 })).output satisfies "one" | "many", "many");
});

test("ArkType gives types, defaults, morphs and narrowings", async () => {
  const skill = defineSkill({
    ...about,
    inputs: type({
      grams: "string.numeric.parse",
      cups: type("number")
        .narrow((cups) => cups % 2 === 0)
        .default(2),
    }),
    output: type({ each: type("number").pipe((grams) => `${grams} g`) }),
    execute: (_context, { grams, cups }) => ({ each: grams / cups }),
  });
  assert.deepEqual(skill.inputs.required, ["grams"]);
  assert.equal((await skill.run({ grams: "8" })).output.each satisfies string, "4 g");
  await assert.rejects(skill.run({ grams: "8", cups: 3 }), { code: "invalid_input", message: /cups is not valid/ });
  // @ts-expect-error -- the caller gives text
  await assert.rejects(skill.run({ grams: 8 }), { message: /grams is not valid: must be a string/ });
});

test("an input that no JSON value fits is refused when the skill is defined", () => {
  const date = toStandardJsonSchema(v.object({ day: v.date() }));
  for (const inputs of [z.object({ day: z.date() }), date, type({ day: "Date" }), type({ n: "bigint" })]) {
    assert.throws(() => defineSkill({ ...about, inputs, execute: () => 1 }), /Values travel as JSON/);
  }
});

test("Valibot gives types", async () => {
  const inputs = toStandardJsonSchema(v.object({ grams: v.pipe(v.string(), v.transform(Number)) }));
  const skill = defineSkill({ ...about, inputs, execute: (_context, { grams }) => grams satisfies number });
  assert.equal((await skill.run({ grams: "8" })).output satisfies number, 8);
  // @ts-expect-error -- the caller gives text
  await assert.rejects(skill.run({ grams: 8 }), { code: "invalid_input" });
});
