import fc from "fast-check";
import { expect, it } from "vitest";
import { createContract } from "./contract.js";
import { mend } from "./mend.js";

const leaf = fc.constantFrom(
  {},
  { type: "string" },
  { type: "integer" },
  { type: ["number", "null"] },
  { type: "boolean" },
  { enum: ["a", "A", "true", 1] },
  { const: "1" },
);
const { schema: anySchema } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    leaf,
    fc.record({ type: fc.constant("array"), items: tie("schema") }),
    fc.record({ anyOf: fc.array(tie("schema"), { minLength: 2, maxLength: 2 }) }),
    fc.record({
      type: fc.constant("object"),
      properties: fc.record({ a: tie("schema") }),
      required: fc.subarray(["a"]),
    }),
  ),
}));
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("a", "A", "1", "", "true", "[1]", 1, 1.5, true, null),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.record({ a: tie("value") }),
  ),
}));

it("never changes a value that fits, and reports every change that it makes", async () => {
  await fc.assert(
    fc.asyncProperty(anySchema, fc.array(anyValue, { minLength: 30, maxLength: 30 }), async (made, values) => {
      const schema = JSON.parse(JSON.stringify(made));
      const contract = createContract(schema);
      for (const given of JSON.parse(JSON.stringify(values))) {
        const { value, slips } = mend(given, schema);
        const fits = (await contract(given, "refuse")).issues.length === 0;
        expect(fits ? slips : []).toEqual([]);
        expect(JSON.stringify(value) === JSON.stringify(given)).toBe(slips.length === 0);
      }
    }),
  );
});

it.each([
  ["5", { anyOf: [{ type: "integer" }, { type: "array" }] }],
  ["ab", { enum: ["AB", "Ab"] }],
  ["007", { type: "integer" }],
  ["9007199254740993", { type: "integer" }],
  ["[9007199254740993]", { type: "array" }],
])("leaves %j alone, which has no single exact reading as %j", (given, schema) => {
  expect(mend(given, schema)).toEqual({ value: given, slips: [] });
});

it("follows references, and ends on a list that holds only itself", () => {
  const schema = {
    type: "object",
    properties: { n: { $ref: "#/$defs/n" }, deep: { $ref: "#/$defs/deep" } },
    $defs: { n: { type: "integer" }, deep: { type: "array", items: { $ref: "#/$defs/deep" } } },
  };
  expect(mend({ n: "5", deep: "x" }, schema).value.n).toBe(5);
});
