import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createConformer } from "./conform.js";
import { fits } from "./fit.js";
import { isSurelyValid } from "./surely-valid.js";

const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const [text, integer, number] = [{ type: "string" }, { type: "integer" }, { type: "number" }];
const tree = (leaf) => ({ ...object({ leaf, next: { $ref: "#" } }, ["leaf"]) });

it.each([
  ["yes", integer, number],
  ["yes", { enum: ["a"] }, { type: "string", enum: ["a", "b"] }],
  ["yes", { type: "integer", exclusiveMinimum: 0 }, { type: "integer", minimum: 1 }],
  ["yes", text, { anyOf: [text, { type: "null" }] }],
  ["yes", { type: ["string", "null"] }, { oneOf: [text, { type: "null" }] }],
  ["yes", object({ a: text }), object({ a: text, b: text }, ["a"])],
  ["yes", object({}), object({ a: { ...text, default: "x" } })],
  ["yes", tree(integer), tree(number)],
  ["yes", { type: "string", format: "email" }, { type: "string", format: "email" }],
  ["no", number, integer],
  ["no", { type: ["string", "null"] }, text],
  ["no", { enum: ["a", "c"] }, { enum: ["a", "b"] }],
  ["no", { type: "integer", maximum: 50 }, { type: "integer", maximum: 20 }],
  ["no", object({ a: text }, []), object({ a: text })],
  ["no", object({ a: text, b: text }), object({ a: text })],
  ["no", tree(number), tree(integer)],
  ["unknown", integer, { type: "integer", maximum: 20 }],
  ["unknown", text, { type: "string", pattern: "^a" }],
  ["unknown", {}, text],
  ["unknown", text, { type: "string", not: { const: "a" } }],
])("answers %s for %j into %j", (verdict, source, target) => {
  expect(fits(source, target).verdict).toBe(verdict);
});

it("gives the path of a misfit", () => {
  const list = (link) => object({ hits: { type: "array", items: object({ link }) } });
  expect(fits(list(integer), list(text))).toEqual({
    verdict: "no",
    path: ["hits", 0, "link"],
    message: "is an integer, but must be a string.",
  });
});

it("lets a field through that the target drops", () => {
  expect(fits(object({ a: text, b: text }), object({ a: text }), { undeclared: "drop" }).verdict).toBe("yes");
});

describe("against ajv", () => {
  // A small world, so that random schemas often fit and random values are often valid.
  const key = fc.constantFrom("a", "b");
  const small = fc.integer({ min: 0, max: 2 });
  const scalars = [null, true, false, 0, 1, 2, 3, -1, 0.5, 1.5, "", "a", "ab", "b", "abc"];
  const scalar = fc.constantFrom(...scalars);
  const some = (fields, requiredKeys = ["type"]) => fc.record(fields, { requiredKeys, noNullPrototype: true });
  const rare = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(
        some({
          type: fc.constantFrom("integer", "number"),
          minimum: rare(small),
          maximum: rare(small),
          exclusiveMinimum: rare(small),
          exclusiveMaximum: rare(small),
          multipleOf: rare(fc.constantFrom(1, 2)),
        }),
        some({
          type: fc.constant("string"),
          minLength: rare(small),
          maxLength: rare(small),
          pattern: rare(fc.constantFrom("^a", "b")),
        }),
        some({
          type: fc.subarray(["string", "integer", "number", "boolean", "null", "object", "array"], { minLength: 1 }),
        }),
        some(
          { enum: fc.uniqueArray(fc.oneof(scalar, fc.constantFrom({ a: 1 }, [1])), { minLength: 1, maxLength: 3 }) },
          ["enum"],
        ),
        fc.constant({}),
      ),
      some({
        type: fc.constant("array"),
        items: tie("schema"),
        minItems: rare(small),
        maxItems: rare(small),
        uniqueItems: rare(fc.boolean()),
      }),
      {
        weight: 3,
        arbitrary: some({
          type: fc.constant("object"),
          properties: fc.dictionary(key, tie("schema")),
          required: fc.uniqueArray(key),
          additionalProperties: rare(fc.oneof(fc.boolean(), tie("schema"))),
          minProperties: rare(rare(small)),
        }),
      },
      fc.dictionary(
        fc.constantFrom("anyOf", "anyOf", "oneOf", "allOf"),
        fc.array(tie("schema"), { minLength: 1, maxLength: 2 }),
        { minKeys: 1, maxKeys: 1 },
      ),
    ),
  }));
  const plain = schema.map((each) => JSON.parse(JSON.stringify(each)));
  // Half of the targets are their source with one word taken out or changed, as in a new version.
  const pair = fc.oneof(
    fc.tuple(plain, plain),
    fc.tuple(plain, fc.nat(), fc.option(plain), fc.boolean()).map(([source, pick, graft, swap]) => {
      const target = structuredClone(source);
      const spots = [];
      JSON.stringify(target, function (name, part) {
        if (name && !Array.isArray(this)) spots.push([this, name]);
        return name === "enum" ? undefined : part;
      });
      const [holder, name] = spots[pick % spots.length] ?? [{}, "none"];
      if (graft && ["a", "b", "items"].includes(name)) holder[name] = graft;
      else delete holder[name];
      return swap ? [target, source] : [source, target];
    }),
  );
  const members = [...scalars, {}, [], [1], ["a", "a"], { a: 1 }, { b: "a" }, { a: "a", b: 1 }, { c: 1 }];
  const few = members.filter((_, at) => at % 2 === 0);
  const values = [
    ...members,
    ...members.flatMap((member) => [[member], [member, member], { a: member }, { b: member }, { c: member }]),
    ...few.flatMap((first) =>
      few.flatMap((second) => [[first, second], { a: first, b: second }, { a: first, c: second }]),
    ),
  ];
  const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, code: { optimize: false } });
  function admit(root, undeclared) {
    const [conform, valid] = [createConformer(root), ajv.compile(root)];
    return (given) => {
      const { value, issues } = conform(given, undeclared);
      return issues.length === 0 && valid(value) ? [value] : [];
    };
  }

  it.each(["refuse", "drop"])("never says yes wrongly, where undeclared fields meet %s", (undeclared) => {
    let proved = 0;
    fc.assert(
      fc.property(pair, ([source, target]) => {
        if (fits(source, target, { undeclared }).verdict !== "yes") return;
        const [fromSource, intoTarget] = [admit(source, "refuse"), admit(target, undeclared)];
        const held = values.flatMap(fromSource);
        proved += held.length > 0 ? 1 : 0;
        expect(held.filter((value) => intoTarget(value).length === 0)).toEqual([]);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 1000) },
    );
    expect(proved).toBeGreaterThan(150);
  });

  it("is sure of no value that the validator refuses", () => {
    let sure = 0;
    fc.assert(
      fc.property(plain, (each) => {
        const [conform, valid] = [createConformer(each), ajv.compile(each)];
        const passed = values
          .map((given) => conform(given, "drop").value)
          .filter((value) => isSurelyValid(value, each));
        sure += passed.length;
        expect(passed.filter((value) => !valid(value))).toEqual([]);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 150) },
    );
    expect(sure).toBeGreaterThan(1000);
  });

  it("finds that every schema fits itself", () => {
    fc.assert(
      fc.property(plain, (each) => void expect(fits(each, structuredClone(each)).verdict).toBe("yes")),
      { numRuns: 500 },
    );
  });
});
