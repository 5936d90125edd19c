import { expect, it } from "vitest";
import { strictSchema } from "./strict-schema.js";
import { toolSchema } from "./tool-schema.js";

const text = { type: "string" };
const object = (properties: object, required: string[] = []) => ({ type: "object", properties, required });

it("lifts the fields of a union to the top, and gives a list its items", () => {
  const oneOf = [
    object({ is: { const: "a" }, id: text }, ["is", "id"]),
    object({ is: { const: "b" }, id: text, all: { type: "array" } }, ["is"]),
  ];
  expect(toolSchema({ type: "object", oneOf })).toEqual(
    object({ is: { anyOf: [{ const: "a" }, { const: "b" }] }, id: text, all: { type: "array", items: {} } }, ["is"]),
  );
  expect(toolSchema({ type: "object" })).toEqual({ type: "object", properties: {} });
});

it("closes objects, lets optional fields be null, and moves other rules to the description", () => {
  const url = { type: "string", format: "uri", description: "The page." };
  expect(strictSchema(object({ url, size: { enum: ["s", "l"], default: "s" } }, ["url"]))).toEqual({
    type: "object",
    properties: {
      url: { type: "string", description: 'The page. (format: "uri")' },
      size: { description: '(default: "s")', anyOf: [{ type: "string", enum: ["s", "l"] }, { type: "null" }] },
    },
    required: ["url", "size"],
    additionalProperties: false,
  });
});

it("keeps a recursive schema finite", () => {
  const made = strictSchema(object({ next: { $ref: "#" } }));
  expect(made.$defs.d0.properties.next).toEqual({ anyOf: [{ $ref: "#/$defs/d0" }, { type: "null" }] });
});

it.each([
  ["a map", { type: "object", additionalProperties: text }],
  ["any value", {}],
  ["a tuple", { type: "array", prefixItems: [text] }],
  ["an optional field in a union", { anyOf: [object({ a: text }), object({ b: text }, ["b"])] }],
  ["too many choices", { enum: Array.from({ length: 1001 }, (_, at) => at) }],
])("gives no strict form for %s", (_, field) => {
  expect(strictSchema(object({ field }, ["field"]))).toBeUndefined();
});
