import { expect, it } from "vitest";
import { compareCounts } from "./compare-counts.js";
import { evidenceOfDrop, rateOf } from "./statistics.js";

function seeded(seed: number) {
  const next = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  return { next, hits: (chance: number, runs: number) => times(runs, () => next() < chance).filter(Boolean).length };
}
const times = <T>(length: number, make: (at: number) => T): T[] => Array.from({ length }, (_, at) => make(at));

it("does not narrow the interval for repeats that all answer alike", () => {
  const [once, often] = [1, 20].map((of) => rateOf([1, 1, 1, 0].map((hit) => ({ hits: hit * of, of }))).interval);
  expect(often[0]).toBeCloseTo(once[0]);
  // Wilson's interval for 3 of 4.
  expect(once.map((end) => end.toFixed(3))).toEqual(["0.301", "0.954"]);
  expect(rateOf(times(4, () => ({ hits: 15, of: 20 }))).interval[0]).toBeGreaterThan(0.45);
  expect(rateOf([{ hits: 0, of: 0 }])).toBeNull();
});

it.each([
  ["alike", () => 0.7],
  ["all or nothing", (draw) => Number(draw < 0.7)],
  ["mixed", (draw) => 0.4 + 0.6 * draw],
])("holds the true rate at least 94 times in 100, where cases are %s", (_, chanceOf) => {
  const { next, hits } = seeded(7);
  const intervals = times(1000, () => rateOf(times(6, () => ({ hits: hits(chanceOf(next()), 5), of: 5 }))).interval);
  expect(intervals.filter(([low, high]) => low <= 0.7 && high >= 0.7).length).toBeGreaterThanOrEqual(940);
});

it("agrees with Fisher's test for one case, and with the sign test for single attempts", () => {
  const pair = (before, now, of) => ({ before: { hits: before, of }, now: { hits: now, of } });
  expect(evidenceOfDrop([pair(3, 1, 4)]).chance).toBeCloseTo(17 / 70);
  expect(evidenceOfDrop([...times(5, () => pair(1, 0, 1)), pair(0, 1, 1), pair(1, 1, 1)]).chance).toBeCloseTo(7 / 64);
});

it("seldom fails on noise, and nearly always on a skill that lost most of its requests", () => {
  const { next, hits } = seeded(11);
  function fails(chanceNow: (chance: number, skill: string) => number): boolean {
    const pairs = times(90, (at) => {
      const [skill, chance] = [`s${at % 15}`, 0.8 + 0.2 * next()];
      const [before, now] = [chance, chanceNow(chance, skill)].map((each) => hits(each, 3));
      const counts = (called) => ({ skill, expect: "call", runs: 3, called, succeeded: called });
      return { before: counts(before), now: counts(now) };
    });
    return compareCounts(pairs).regressions.length > 0;
  }
  expect(times(200, () => fails((chance) => chance)).filter(Boolean).length).toBeLessThanOrEqual(10);
  expect(
    times(100, () => fails((chance, skill) => (skill === "s3" ? 0.1 : chance))).filter(Boolean).length,
  ).toBeGreaterThan(90);
});
