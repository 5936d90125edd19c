import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { compareContracts } from "./compare-contracts.js";

const TEXT = { type: "string" };
const object = (properties, required = []) => ({ type: "object", properties, required });
const list = (items) => ({ type: "array", items });
const contract = (fields) => ({ version: "1.2.0", inputs: object({}), output: {}, safety_tags: [], ...fields });
const tree = (more) => object({ name: TEXT, children: list({ $ref: "#" }), ...more });
const opaque = (description) => object({ a: { ...TEXT, not: { const: "x" }, description } });

it.each([
  ["a new optional input", "inputs", object({}), object({ a: TEXT }), "minor inputs.a"],
  ["a new required input", "inputs", object({}), object({ a: TEXT }, ["a"]), "major inputs.a"],
  [
    "an output that no longer lets other fields through",
    "output",
    { ...object({ a: TEXT }), additionalProperties: TEXT },
    object({ a: TEXT }),
    "major output.*",
  ],
  [
    "an open output that now lists its fields",
    "output",
    { type: "object" },
    object({ a: TEXT }),
    "major output.* output.a",
  ],
  ["a removed input", "inputs", object({ a: TEXT }), object({}), "major inputs.a"],
  [
    "an input made optional",
    "inputs",
    object({ a: TEXT }, ["a"]),
    object({ a: { ...TEXT, default: "x" } }),
    "minor inputs.a",
  ],
  ["a wider enum", "inputs", object({ a: { enum: [1] } }), object({ a: { enum: [1, 2] } }), "minor inputs.a"],
  ["a reordered enum", "inputs", object({ a: { enum: [2, 1] } }), object({ a: { enum: [1, 2] } }), "patch"],
  [
    "an undecidable pattern",
    "inputs",
    object({ a: { ...TEXT, pattern: "a" } }),
    object({ a: { ...TEXT, pattern: "a|b" } }),
    "major inputs.a",
  ],
  ["a changed default", "inputs", object({ a: { default: 1 } }), object({ a: { default: 2 } }), "major inputs.a"],
  [
    "two narrowed inputs",
    "inputs",
    object({ a: TEXT, b: TEXT }),
    object({ a: { enum: ["x"] }, b: { ...TEXT, maxLength: 3 } }),
    "major inputs.a inputs.b",
  ],
  ["a reworded opaque rule", "inputs", opaque("Old"), opaque("New"), "patch"],
  [
    "a removed field named description",
    "inputs",
    object({ description: TEXT }),
    object({}),
    "major inputs.description",
  ],
  ["a new output field", "output", list(object({})), list(object({ a: TEXT }, ["a"])), "minor output[0].a"],
  ["a removed optional output", "output", list(object({ a: TEXT })), list(object({})), "major output[0].a"],
  ["an output that may be missing", "output", object({ a: TEXT }, ["a"]), object({ a: TEXT }), "major output.a"],
  ["an output that may be null", "output", TEXT, { type: ["string", "null"] }, "major output"],
  ["an output now promised", "output", object({ a: TEXT }), object({ a: TEXT }, ["a"]), "minor output.a"],
  ["a field added to a recursive output", "output", tree({}), tree({ a: TEXT }), "minor output.a"],
  [
    "a field removed behind a $ref",
    "output",
    { $ref: "#/$defs/x", $defs: { x: object({ a: TEXT }) } },
    object({}),
    "major output.a",
  ],
  ["a new safety tag", "safety_tags", [], ["network"], "major safety_tags"],
  ["reordered safety tags", "safety_tags", ["network", "reads_files"], ["reads_files", "network"], "patch"],
])("judges %s", (_, field, before, after, expected) => {
  const { bump, changes } = compareContracts(contract({ [field]: before }), contract({ [field]: after }));
  expect([bump, ...changes.map((change) => change.field)].join(" ")).toBe(expected);
});

it("moves each bump down one place below 1.0", () => {
  const [without, withField] = [object({}), object({ a: TEXT })].map((inputs) =>
    contract({ version: "0.3.0", inputs }),
  );
  expect([compareContracts(withField, without).bump, compareContracts(without, withField).bump]).toEqual([
    "minor",
    "patch",
  ]);
});

it("calls a change of inputs breaking exactly when ajv finds a call that stopped being valid", () => {
  const field = fc.constantFrom(undefined, TEXT, { type: "integer" }, { type: "number" }, { enum: ["x"] });
  const inputs = fc.tuple(field, field, fc.subarray(["a", "b"])).map(([a, b, required]) => {
    const properties = JSON.parse(JSON.stringify({ a, b }));
    return object(
      properties,
      required.filter((name) => name in properties),
    );
  });
  const values = [undefined, "x", "y", 1, 1.5];
  const calls = values.flatMap((a) => values.map((b) => JSON.parse(JSON.stringify({ a, b }))));
  const ajv = new Ajv2020();
  fc.assert(
    fc.property(inputs, inputs, (before, after) => {
      const [was, is] = [before, after].map((schema) => ajv.compile({ ...schema, additionalProperties: false }));
      const { bump } = compareContracts(contract({ inputs: before }), contract({ inputs: after }));
      expect(bump === "major").toBe(calls.some((call) => was(call) && !is(call)));
    }),
  );
});
