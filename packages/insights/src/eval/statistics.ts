import type { Rate } from "./types.js";

/** Of one case's attempts. */
export interface Count {
  hits: number;
  of: number;
}

const Z = 1.96;
/** How often noise alone may fail a comparison, over all of its tests together. */
const FALSE_ALARMS = 0.05;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Wilson's 95% interval for a share, which stays sound with few trials and near 0 or 1. */
export function shareInterval(hits: number, trials: number): [number, number] {
  const centre = hits + Z ** 2 / 2;
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4);
  return [Math.max(0, centre - spread) / (trials + Z ** 2), Math.min(1, (centre + spread) / (trials + Z ** 2))];
}

/**
 * Repeats of a case are not fresh trials: a model that always answers alike tells no more in ten than in one.
 * So the number of trials is the one that the spread between the cases bears out, from the cases up to the attempts.
 */
export function rateOf(given: readonly Count[]): Rate | null {
  const counts = given.filter(({ of }) => of > 0);
  if (counts.length === 0) return null;
  const shares = counts.map(({ hits, of }) => hits / of);
  const [cases, attempts] = [counts.length, sum(counts.map(({ of }) => of))];
  const value = sum(shares) / cases;
  const widest = value * (1 - value);
  // A few cases may agree by chance, so one more is assumed, with the widest spread there can be.
  const spread = (sum(shares.map((share) => (share - value) ** 2)) + widest) / cases;
  const trials = widest === 0 ? cases : Math.min(attempts, Math.max(cases, (cases * widest) / spread));
  return {
    hits: sum(counts.map(({ hits }) => hits)),
    of: attempts,
    value,
    interval: shareInterval(value * trials, trials),
  };
}

export interface Evidence {
  /** The chance of so few hits now, if nothing had changed. */
  chance: number;
  /** The least that `chance` could have been with these totals. */
  least: number;
}

/** Fisher's exact test, one-sided and case by case: with no change, any of a case's attempts might have been the new ones. */
export function evidenceOfDrop(pairs: readonly { before: Count; now: Count }[]): Evidence {
  let chances = [1];
  let observed = 0;
  for (const { before, now } of pairs) {
    const hits = before.hits + now.hits;
    const [fewest, most] = [Math.max(0, hits - before.of), Math.min(hits, now.of)];
    if (fewest === most) continue;
    const ways = Array.from({ length: most - fewest + 1 }, (_, more) => {
      return choose(now.of, fewest + more) * choose(before.of, hits - fewest - more);
    });
    const [all, next] = [sum(ways), Array.from({ length: chances.length + ways.length - 1 }, () => 0)];
    chances.forEach((chance, at) => ways.forEach((count, more) => (next[at + more]! += (chance * count) / all)));
    chances = next;
    observed += now.hits - fewest;
  }
  return { chance: Math.min(1, sum(chances.slice(0, observed + 1))), least: chances[0]! };
}

/** Tarone's form of Bonferroni's bound: a test that could never have failed takes no share of the false alarms. */
export function thresholdFor(tests: readonly Evidence[]): number {
  let count = 1;
  while (tests.filter(({ least }) => least < FALSE_ALARMS / count).length > count) count++;
  // Rounding must not let a chance of exactly 1 in 20 through.
  return (FALSE_ALARMS / count) * (1 - 1e-9);
}

function choose(from: number, taken: number): number {
  let ways = 1;
  for (let at = 1; at <= taken; at++) ways *= (from - taken + at) / at;
  return ways;
}
