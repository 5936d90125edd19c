import fc from "fast-check";
import { expect, it } from "vitest";
import { controlFor, numberIn, plain, startingValue } from "./controls-for.js";

it("reads any number back, and leaves other text for the contract to refuse", () => {
  const numbers = fc.double({ noNaN: true, min: -1e15, max: 1e15 });
  fc.assert(
    fc.property(numbers, (value) => numberIn(String(value)) === value),
    { seed: 7 },
  );
  expect([" １２ ", "", "1,5", "0x10", "1e999", "9007199254740993"].map(numberIn)).toEqual([
    12,
    undefined,
    "1,5",
    "0x10",
    "1e999",
    "9007199254740993",
  ]);
});

it.each([
  [{ anyOf: [{ type: "integer" }, { type: "null" }] }, undefined, "number"],
  [{ type: ["string", "null"] }, null, "json"],
  [{ anyOf: [{ type: "string" }, { type: "object" }] }, "tea", "text"],
  [{ enum: ["a"] }, "b", "json"],
  [{ type: "object", properties: { a: {} } }, { b: 1 }, "json"],
  [{ type: "object", properties: {}, additionalProperties: true }, {}, "json"],
  [{ $ref: "#" }, undefined, "json"],
])("gives %j with the value %j the control %s", (schema, value, control) => {
  expect(controlFor(plain(schema, schema), value, 0)).toBe(control);
});

it("starts with the defaults and what is required, even where a schema requires itself", () => {
  const properties = {
    n: { default: 3 },
    tags: { type: "array", items: {} },
    extra: { properties: { a: { default: 1 } } },
  };
  const schema = { type: "object", properties, required: ["tags"] };
  expect(JSON.stringify(startingValue(schema, schema, true))).toBe('{"n":3,"tags":[]}');
  const endless = { type: "object", properties: { next: { $ref: "#" } }, required: ["next"] };
  expect(startingValue(endless, endless, true)).toHaveProperty("next.next");
});
