// The fault run meets these limits at full size, under a memory cap.
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, skill } from "../../test-support/index.js";
import { readYaml } from "../load/yaml-file.js";
import { renderJinja } from "../prompt/jinja.js";
import { createContract } from "./contract.js";

const faultsOf = async (schema, value) => (await createContract(schema)(value, "refuse")).issues;

it("refuses references that double", () => {
  const level = (at) => (at < 40 ? { anyOf: [0, 1].map(() => ({ $ref: `#/$defs/${at + 1}` })) } : {});
  const $defs = Object.fromEntries(Array.from({ length: 41 }, (_, at) => [at, level(at)]));
  expect(() => skill("a", { output: { $ref: "#/$defs/0", $defs } })).toThrow(/schemas for one value/);
});

it("stops a pattern that would never end, and still applies it to the next value", async () => {
  const contract = createContract({ type: "string", pattern: "^(a+)+$" });
  expect((await contract(`${"a".repeat(80)}!`, "refuse")).issues[0].message).toMatch(/too long to check/);
  expect(await contract("aaa", "refuse")).toEqual({ value: "aaa", issues: [] });
});

it("names every fault of a small value, and the first of a huge one", async () => {
  const schema = { items: { type: "string" } };
  expect(await faultsOf(schema, [1, 2])).toHaveLength(2);
  expect(await faultsOf(schema, Array(100_001).fill(1))).toHaveLength(1);
});

it("counts the names of fields towards a value's size", async () => {
  const row = { ["x".repeat(1e6)]: 1 };
  expect((await faultsOf({}, Array(70).fill(row)))[0].message).toMatch(/over the limit/);
});

it.each([
  [`[${"a,".repeat(200_000)}]`, /YAML tokens/],
  ["a:\n  b: 1\n  b: 2\n", /:3: .*keys must be unique/],
])("refuses YAML that is too dense, or repeats a key (%#)", (text, message) => {
  expect(() => readYaml(join(folderWith({ "a.yaml": text }), "a.yaml"), {})).toThrow(message);
});

it("refuses a template whose list doubles", () => {
  const source = "{% set n = namespace(l=[1]) %}{% for i in range(40) %}{% set n.l = n.l + n.l %}{% endfor %}";
  expect(() => renderJinja(source, {})).toThrow(/builds a list/);
});
