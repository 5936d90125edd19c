import type { Manifest } from "@skills/core";
import { createContract } from "@skills/core/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { manifestOf } from "./contract.js";

const read = (inputs: any, output?: any) => manifestOf({ name: "tool", description: "A tool.", inputs, output });
const field = (schema: unknown) =>
  (read({ type: "object", properties: { x: schema } }) as Manifest).inputs.properties!.x;

it.each([
  [
    { type: "array", items: [{ type: "string" }], additionalItems: false },
    { type: "array", prefixItems: [{ type: "string" }], items: false },
  ],
  [
    { type: "number", minimum: 0, exclusiveMinimum: true },
    { type: "number", minimum: 0 },
  ],
  [{ type: "string", required: true, description: null }, { type: "string" }],
  [{ type: "string", pattern: "^(?P<id>\\d+)$", enum: [] }, { type: "string" }],
  [{ type: "integer", default: "ten" }, { type: "integer" }],
  [{ type: ["any", "null"], title: "X" }, { title: "X" }],
  [{ anyOf: [{ type: "string" }, "number"] }, { anyOf: [{ type: "string" }, {}] }],
  [
    { type: "object", properties: {} },
    { type: "object", properties: {}, additionalProperties: true },
  ],
  [{ properties: { properties: { type: "text" } } }, { properties: { properties: {} } }],
  ["string", {}],
])("reads the odd schema %j", (given, expected) => {
  expect(field(given)).toEqual(expected);
});

it("keeps references, and says where one is broken", () => {
  const tree = { properties: { next: { $ref: "#/definitions/node" } }, definitions: { node: { $ref: "#" } } };
  expect(read(tree)).toMatchObject({ inputs: tree });
  expect(read({ properties: { "a/b": { $ref: "other.json" } } })).toContain("inputSchema#/properties/a~1b/$ref");
});

it("makes a working contract of any schema, or gives a reason", async () => {
  const keys = "type properties items required anyOf enum default pattern patternProperties $ref $defs id x __proto__";
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(fc.constantFrom(...keys.split(" ")), tie("value"), { maxKeys: 4 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 1, true, "string", "#", "("),
      tie("schema"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(schema, async (given) => {
      const manifest = read(JSON.parse(JSON.stringify(given)));
      if (typeof manifest === "string") return manifest.includes("$ref");
      const { issues } = await createContract(manifest.inputs)({ x: 1 }, "refuse");
      expect(issues).toBeInstanceOf(Array);
    }),
    { seed: 6, numRuns: 100 },
  );
});
