import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadSkills } from "@skills/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import { readCases } from "./cases.js";
import { mismatchOf } from "./expectation.js";

const TIDES = {
  name: "tides",
  description: "Tide times.",
  examples: ["When is high tide at https://example.org/dover?", "查一下青岛今天的潮汐"],
  inputs: {
    type: "object",
    properties: { port: { type: "string" }, days: { type: "integer", default: 1 }, unit: { enum: ["m", "ft"] } },
  },
  output: { type: "object", properties: { high: { type: "string" } }, required: ["high"] },
};

function read(text: string | Buffer, more = {}) {
  const root = folderWith({ "SKILL.yaml": "", "eval.yaml": text, ...more });
  return readCases([{ ...TIDES, source: join(root, "SKILL.yaml") }]);
}

it("reads both forms of a case with their lines, however the file was saved", async () => {
  const text = "should_call:\n  - 几点涨潮\n  - request: 404\n    with: {port: 007}\nshould_not_call:\n  # - later\n";
  const saved = [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${text}`, "utf16le")];
  for (const each of saved) {
    expect(await read(each)).toMatchObject({
      cases: [
        { skill: "tides", expect: "call", request: "几点涨潮", line: 2 },
        { request: "404", with: { port: "007" }, line: 3 },
      ],
      problems: [],
    });
  }
});

it.each([
  ["shuld_call: []", ":1: shuld_call is not a known field. Did you mean should_call?"],
  ["version: 2", ":1: version is 2, but must be"],
  ["should_call:\n  - ok\n  - Tell me: when", ":3: should_call[1] holds a colon"],
  ["should_call:\n  - with: {}", ":2: should_call[0].request is required"],
  ["should_call: [' ']", ":1: should_call[0] is empty"],
  ["should_call: [Low water]\nshould_not_call: [low  WATER]", ":2: should_not_call[0] repeats should_call[0]"],
  [
    "should_call:\n  - when is high tide at https://example.net/hull",
    ":2: should_call[0] is nearly the skill's example",
  ],
  ["should_call: [查一下青岛今天的潮汐吧]", "is nearly the skill's example"],
  ["should_not_call:\n  - {request: a, with: {}}", ":2: should_not_call[0].with is not a known field"],
  ["should_call:\n  - request: a\n    with:\n      prot: Hull", ":4: should_call[0].with.prot is not a parameter"],
  ["should_call: [{request: a, with: {days: two}}]", "with.days is"],
  ["should_call: [{request: a, with: {unit: {$one_of: [m, yd]}}}]", "with.unit.$one_of[1] is"],
  ["should_call: [{request: a, with: {port: {contains: Hull}}}]", "with.port is an object, but"],
  ["should_call: [{request: a, with: {port: {$contain: Hull}}}]", "Did you mean $contains?"],
  ["should_call: [{request: a, with: {port: {$contains: ''}}}]", "needs a text"],
  ["should_call: [{request: a, with: {days: {$absent: true}}}]", "has a default"],
  ["returns: {}", ":1: returns.high is required"],
])("refuses %j", async (text, message) => {
  const { cases, problems } = await read(text);
  expect(cases).toEqual([]);
  expect(problems).toMatchObject([
    { message: expect.stringContaining(message), file: expect.stringMatching(/eval.yaml$/) },
  ]);
});

it("refuses two cases files", async () => {
  expect((await read("", { "eval.yml": "" })).problems[0].message).toContain("Keep one");
});

it("gives cases or problems for any file, and never throws", async () => {
  const item = fc.oneof(
    fc.jsonValue(),
    fc.record({
      request: fc.string(),
      with: fc.dictionary(fc.constantFrom("port", "days", "$one_of"), fc.jsonValue()),
    }),
  );
  const property = fc.asyncProperty(fc.array(item, { minLength: 1, maxLength: 3 }), async (items) => {
    const { cases, problems } = await read(JSON.stringify({ should_call: items }));
    expect(problems.length > 0 ? problems.every(({ line }) => line === 1) : cases.length === items.length).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([
  [{ port: "Ｈull " }, { port: "hull", days: 2 }, true],
  [{ port: 2026 }, { port: "2026" }, true],
  [{ days: 0 }, { days: false }, false],
  [{ port: "Hull" }, { port: "Hull docks" }, false],
  [{ to: [{ $contains: "a" }, "ab"] }, { to: ["ab", "ac"] }, true],
  [{ to: ["a"] }, { to: ["a", "b"] }, false],
  [{ to: { $contains: ["ann", "bo"] } }, { to: [{ name: "Ann" }, "Bob"] }, true],
  [{ to: { $contains: "undefined" } }, {}, false],
  [{ unit: { $one_of: ["m", { $absent: true }] } }, {}, true],
  [{ unit: { $absent: true } }, { unit: "m" }, false],
])("matches %j against %j: %s", (expected, actual, isMatch) => {
  expect(mismatchOf(expected, actual) === undefined).toBe(isMatch);
});

it("finds sound cases of both kinds, in English and Chinese, beside each of our skills", async () => {
  const { skills } = await loadSkills(fileURLToPath(new URL("../../../../skills", import.meta.url)));
  const { cases, problems } = await readCases(skills);
  expect(problems).toEqual([]);
  expect(skills.length).toBeGreaterThanOrEqual(15);
  for (const { name } of skills) {
    const own = cases.filter(({ skill, expect: kind, with: given }) => skill === name && (kind === "no_call" || given));
    const kinds = new Set(own.map((one) => `${one.expect} ${/\p{sc=Han}/u.test(one.request)}`));
    expect([name, kinds.size]).toEqual([name, 4]);
  }
});
