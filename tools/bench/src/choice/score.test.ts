import fc from "fast-check";
import { expect, test } from "vitest";
import { argumentsMatch, type ReferenceCall } from "./match.js";
import { score } from "./score.js";
import { meanInterval, shareInterval, signTest } from "./statistics.js";

type Values = Record<string, unknown>;

test.each<[ReferenceCall["rules"], Values, Values, boolean]>([
  ["bfcl", { city: "new-york" }, { city: ["NYC", "New York"], unit: ["", "C"] }, true],
  ["bfcl", { city: "New York City" }, { city: ["New York"] }, false],
  ["bfcl", {}, { city: ["Oslo"] }, false],
  ["bfcl", { city: "Oslo", unit: "C" }, { city: ["Oslo"] }, false],
  ["bfcl", { days: "3" }, { days: [3] }, false],
  ["bfcl", { stops: ["b", "a"] }, { stops: [["a", "b"]] }, false],
  ["bfcl", { rooms: [{ beds: 2 }] }, { rooms: [[{ beds: [1, 2], view: ["", "sea"] }]] }, true],
  ["bfcl", { price: { max: 9 } }, { price: [{ max: [8] }] }, false],
  ["ace", { trip: { to: "杭州市", days: 2 } }, { trip: { to: "杭州", days: 2 } }, true],
  ["ace", { to: "杭" }, { to: "杭州" }, false],
  ["ace", { stops: ["杭州市"] }, { stops: ["杭州"] }, false],
  ["ace", { days: 12 }, { days: 2 }, false],
  ["ace", { to: "杭州" }, { to: "杭州", days: 2 }, false],
  ["seal", { days: 3 }, { days: "3" }, true],
  ["seal", { city: "oslo" }, { city: "Oslo" }, false],
])("under %s rules, %j against %j is %s", (rules, given, expected, right) => {
  expect(argumentsMatch(given, { skill: "book", rules, expected })).toBe(right);
});

const wants = (skill: string, ...accepted: number[]): ReferenceCall => ({
  skill,
  rules: "bfcl",
  expected: { n: accepted },
});
const run = (skill: string, n: number) => ({ skill, input: { n } });

test("choice needs all the needed skills and no other", () => {
  const calls = [wants("a", 1), wants("b", 2)];
  expect(score([run("b", 2), run("a", 0)], calls)).toMatchObject({ choice: true, rightCalls: 1, allRight: false });
  expect(score([run("a", 1)], calls)).toMatchObject({ choice: false, firstChoice: true, allRight: false });
  expect(score([run("c", 1), run("a", 1), run("b", 2)], calls)).toMatchObject({
    choice: false,
    firstChoice: false,
    rightCalls: 2,
    allRight: false,
  });
});

test("where no call is right, only running nothing is", () => {
  expect(score([], [])).toMatchObject({ choice: true, allRight: true });
  expect(score([run("a", 1)], [])).toMatchObject({ choice: false, allRight: false });
});

test("one run serves one reference, and they are paired in the best way", () => {
  expect(score([run("a", 1)], [wants("a", 1), wants("a", 1, 2)]).rightCalls).toBe(1);
  expect(score([run("a", 1), run("a", 2)], [wants("a", 1, 2), wants("a", 1)]).allRight).toBe(true);
});

test("the same call again is a repeat, but a second guess is wrong", () => {
  expect(score([run("a", 1), run("a", 1)], [wants("a", 1)])).toMatchObject({ allRight: true, repeats: 1 });
  expect(score([run("a", 1), run("a", 1)], [wants("a", 1), wants("a", 1)]).repeats).toBe(0);
  expect(score([run("a", 0), run("a", 1)], [wants("a", 1)])).toMatchObject({ allRight: false, repeats: 0 });
});

test("the reference calls are right in any order, and not with one missing", () => {
  const pairs = fc.array(fc.tuple(fc.constantFrom("a", "b"), fc.nat(2)), { minLength: 1, maxLength: 5 });
  const property = fc.property(pairs, (given) => {
    const calls = given.map(([skill, n]) => wants(skill, n));
    const ran = given.map(([skill, n]) => run(skill, n)).toSorted((a, b) => a.input.n - b.input.n);
    expect(score(ran, calls).allRight).toBe(true);
    expect(score(ran.slice(1), calls).allRight).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});

test("the statistics agree with textbook values", () => {
  expect(shareInterval(50, 100)).toEqual([expect.closeTo(0.4038, 3), expect.closeTo(0.5962, 3)]);
  expect(shareInterval(0, 10)).toEqual([expect.closeTo(0, 3), expect.closeTo(0.2775, 3)]);
  expect(meanInterval([1, 3])).toEqual({ mean: 2, margin: expect.closeTo(1.96) });
  expect(signTest(9, 1)).toBeCloseTo(0.0215, 4);
  expect(signTest(0, 0)).toBe(1);
});
