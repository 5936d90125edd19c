import fc from "fast-check";
import { expect, it } from "vitest";
import { createContract, issuesText } from "./contract.js";

const search = {
  type: "object",
  properties: {
    query: { type: "string", minLength: 1 },
    num_results: { type: "integer", default: 5, minimum: 1, maximum: 20 },
    region: { enum: ["cn", "us"] },
    filter: {
      anyOf: [{ type: "null" }, { type: "object", properties: { site: { type: "string" }, safe: { default: true } } }],
    },
    api_key: { type: "string", maxLength: 3 },
  },
  required: ["query"],
};
const check = (value, schema = search, undeclared = "refuse") => createContract(schema)(value, undeclared);

it.each([
  [{}, "query is required: give a string of at least 1 character."],
  [{ query: 7 }, "query is 7, but must be a string of at least 1 character."],
  [{ query: "a", num_results: "5" }, 'num_results is "5", but must be an integer from 1 to 20.'],
  [{ query: "a", num_results: 50 }, "num_results is 50, but must be an integer from 1 to 20."],
  [{ query: "a", region: "uk" }, 'region is "uk", but must be one of "cn", "us".'],
  [{ query: "a", filter: 3 }, "filter is 3, but must be null or an object."],
  [{ query: "a", filter: { site: 1 } }, "filter.site is 1, but must be a string."],
  [{ query: "a", api_key: "hunter22" }, "api_key is a hidden value, but must be a string of at most 3 characters."],
  [
    { query: "a", numResults: 1 },
    "numResults is not a known field. Did you mean num_results? Allowed: query, num_results, region, filter, api_key.",
  ],
  [{ query: "a", num_results: NaN }, "num_results is NaN, which is not JSON."],
  [{ query: new Map() }, "query is a Map, which is not JSON. Use plain objects, lists and text."],
  ["tea", 'the value is "tea", but must be an object.'],
])("explains %j", async (value, message) => {
  expect(issuesText((await check(value)).issues)).toBe(message);
});

it("fills in defaults at any depth, on a copy", async () => {
  const given = Object.freeze({ query: "a", filter: Object.freeze({}), region: undefined });
  expect(await check(given)).toEqual({ value: { query: "a", num_results: 5, filter: { safe: true } }, issues: [] });
});

it("drops undeclared fields across allOf, $ref and unions, and keeps those that additionalProperties allows", async () => {
  const schema = {
    allOf: [
      { $ref: "#/$defs/row" },
      { properties: { extra: { type: "object", properties: {}, additionalProperties: true } } },
    ],
    properties: { items: { type: "array", items: { oneOf: [{ $ref: "#/$defs/row" }, { type: "string" }] } } },
    $defs: { row: { type: "object", properties: { id: {} } } },
  };
  const given = { id: 1, hash: "x", extra: { free: 1 }, items: [{ id: 2, hash: "y" }, "z"] };
  expect(await check(given, schema, "drop")).toEqual({
    value: { id: 1, extra: { free: 1 }, items: [{ id: 2 }, "z"] },
    issues: [],
  });
});

it("refuses a cycle and a value that is too large, without walking it all", async () => {
  const cycle = { left: null, right: null };
  cycle.left = cycle.right = cycle;
  expect(issuesText((await check(cycle, {})).issues)).toMatch(/^left is circular/);
  expect(issuesText((await check(Array(100).fill("x".repeat(1e6)), {})).issues)).toMatch(/over the limit of 64 MB/);
});

it("treats names from Object.prototype as ordinary fields", async () => {
  const { value } = await check(JSON.parse('{"__proto__": {"admin": true}}'), { type: "object" });
  expect([value.admin, Object.keys(value)]).toEqual([undefined, ["__proto__"]]);
  expect((await check({}, { properties: { constructor: {} }, required: ["constructor"] })).issues).toHaveLength(1);
});

it("copies any JSON unchanged where the schema says nothing", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.jsonValue(),
      async (value) => void expect(JSON.stringify((await check(value, {})).value)).toBe(JSON.stringify(value)),
    ),
  );
});
