import fc from "fast-check";
import { expect, it } from "vitest";
import { compile } from "../schema/compile.js";
import { issueText } from "../schema/json-schema.js";
import { milliseconds } from "./duration.js";
import { parseManifest } from "./parse-manifest.js";

const parse = (fields, hasCode = true) =>
  parseManifest({ name: "tides", description: "Tide times.", ...fields }, hasCode);

it("needs only a name and a description", () => {
  expect(parse({}).manifest).toMatchObject({
    version: "0.0.0",
    timeout: "30s",
    inputs: { type: "object", properties: {} },
    output: {},
  });
});

it("expands parameters: no default means required, and an empty default that the schema rejects means optional", () => {
  const parameters = {
    query: { type: "string", example: "tea" },
    limit: { type: "integer", default: 5 },
    kind: { enum: ["pdf", "md"], default: "" },
    since: { type: "string", default: null },
    prefix: { type: "string", default: "" },
    note: { type: "string", required: false },
  };
  expect(parse({ parameters }).manifest.inputs).toEqual({
    type: "object",
    properties: { ...parameters, kind: { enum: ["pdf", "md"] }, since: { type: "string" }, note: { type: "string" } },
    required: ["query"],
  });
});

it("counts steps, fallback skills and a prompt's model as dependencies", () => {
  const fields = {
    dependencies: ["db", "moon@^1.2.0"],
    steps: [{ skill: "moon" }, { skill: "sun" }],
    fallback: [{ skill: "almanac" }],
  };
  expect(parse(fields, false).manifest).toMatchObject({
    dependencies: ["db", "moon", "sun", "almanac"],
    ranges: { moon: "^1.2.0" },
  });
  expect(parse({}, false).manifest.dependencies).toEqual(["model"]);
});

it.each([
  [{ name: "Tide-Times" }, 'name is "Tide-Times", but must be snake_case'],
  [{ name: "plan" }, "reserved"],
  [{ description: " " }, "must be text that says when"],
  [{ input: {} }, "input is not a known field. Did you mean inputs"],
  [{ safety_tags: ["write_data"] }, 'safety_tags[0] is "write_data", but must be one of'],
  [{ timeout: "soon" }, "such as 500ms"],
  [{ timeout: "0s" }, "such as 500ms"],
  [{ dependencies: ["moon@newest"] }, 'has the range "newest"'],
  [{ parameters: { port: { type: "str" } } }, 'parameters.port.type is "str", but must be one of "string"'],
  [{ parameters: { port: "string" } }, 'parameters.port is "string", but must be an object'],
  [
    { parameters: { n: { type: "integer", default: "five" } } },
    'parameters.n.default is "five", but must be an integer',
  ],
  [{ parameters: { type: "object", properties: {} } }, "Rename it to inputs"],
  [{ parameters: {}, inputs: {} }, "Keep one"],
  [{ inputs: { type: "string" } }, 'inputs.type is "string", but must be "object"'],
  [{ inputs: { port: { type: "string" } } }, "inputs.port is not a keyword here"],
  [
    { output: { properties: { r: { $ref: "#/$defs/Gone" } } } },
    'output.properties.r.$ref is "#/$defs/Gone", which points nowhere',
  ],
  [{ output: { $ref: "#/%" } }, "points nowhere"],
  [{ output: { anyOf: [{ $ref: "#" }] } }, "leads straight back to itself"],
  [{ output: { requried: ["a"] } }, "output.requried is not a keyword. Did you mean required?"],
  [{ output: { max_length: 3 } }, "Did you mean maxLength?"],
  [{ output: { pattern: "(" } }, "output.pattern cannot be read"],
  [{ steps: [{ skill: "moon" }] }, "cannot stand beside an executor"],
  [{ fallback: [{ retry: 1, cache: "1h" }] }, "fallback[0]"],
])("refuses %j", (fields, message) => {
  expect(
    parse(fields)
      .issues.map((issue) => issueText(issue))
      .join("\n"),
  ).toContain(message);
});

it("reads durations", () => {
  expect(["500ms", "1.5s", "10 S", "2m", "1h", "7d", 250].map(milliseconds)).toEqual([
    500, 1500, 10_000, 120_000, 3_600_000, 604_800_000, 250,
  ]);
});

it("never throws, and accepts only schemas that compile", () => {
  const keyword = fc.constantFrom(
    ..."type properties items required enum default pattern $ref anyOf not minimum nullable $id format dependentRequired minContains".split(
      " ",
    ),
  );
  const word = fc.constantFrom("string", "object", "#", "#/properties", "(", "", 1, -1, true, null, [], ["string"]);
  const { part } = fc.letrec((tie) => ({
    part: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.dictionary(keyword, tie("part"), { maxKeys: 3 }),
      fc.array(tie("part"), { maxLength: 2 }),
    ),
  }));
  fc.assert(
    fc.property(fc.dictionary(keyword, part, { maxKeys: 3 }), (output) => {
      const { manifest, issues } = parse({ output });
      expect(manifest ? typeof compile(manifest.output) : issues.length > 0 && "function").toBe("function");
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 600) },
  );
});
