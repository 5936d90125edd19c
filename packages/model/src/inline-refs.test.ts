import type { JsonSchema } from "@skills/core";
import { expect, it } from "vitest";
import { endpoint, HELLO, says, TIDES } from "../test-support/index.js";
import { withInlinedRefs } from "./inline-refs.js";

const STOP: JsonSchema = { type: "object", properties: { name: { type: "string" } } };

it("sends a tool's schema with its references inlined, and leaves the original alone", async () => {
  const parameters: JsonSchema = {
    type: "object",
    properties: { stops: { type: "array", items: { $ref: "#/$defs/stop" } } },
    $defs: { stop: STOP },
  };
  const before = structuredClone(parameters);
  const { model, requests } = await endpoint([says({ content: "Hi" })]);
  await model.chat({ ...HELLO, tools: [{ ...TIDES, parameters }] });
  expect(requests[0]!.body.tools[0].function.parameters).toEqual({
    type: "object",
    properties: { stops: { type: "array", items: STOP } },
  });
  expect(parameters).toEqual(before);
});

it("keeps keywords beside a reference, fields named like keywords, and data", () => {
  const own = { description: "Last stop", default: { $ref: "data" } };
  const properties = {
    definitions: { $ref: "#/definitions/a~1b%20c", ...own },
    default: { $ref: "#/properties/definitions" },
  };
  expect(withInlinedRefs({ properties, definitions: { "a/b c": STOP } })).toEqual({
    properties: { definitions: { ...STOP, ...own }, default: { ...STOP, ...own } },
  });
});

it("leaves only the type where a definition recurs", () => {
  const node: JsonSchema = { type: "object", properties: { next: { $ref: "#/$defs/node" }, top: { $ref: "#" } } };
  expect(withInlinedRefs({ type: "array", items: { $ref: "#/$defs/node" }, $defs: { node } }).items).toEqual({
    type: "object",
    properties: { next: { type: "object" }, top: { type: "array", items: {} } },
  });
});

it("gives up on a schema that would double at each level, or that points nowhere", () => {
  const level = (at: number) => ({ anyOf: [1, 2].map(() => ({ $ref: `#/$defs/${at + 1}` })) });
  const $defs = { ...Array.from({ length: 30 }, (_, at) => level(at)), 30: STOP };
  for (const schema of [{ $ref: "#/$defs/0", $defs }, { items: { $ref: "#/$defs/gone" } }]) {
    expect(withInlinedRefs(schema)).toBe(schema);
  }
});
