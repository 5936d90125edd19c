import { chanceOfHigher, chanceOfMore, type Count, percentile } from "./statistics.js";
import type { Tally } from "./tally.js";

/** With fewer counted calls than this on either side, two versions are not compared. */
export const FEWEST_CALLS = 10;
/** Four measures are tested, and people look again after every call, so each test is strict. */
const MOST_CHANCE = 0.001;
/** With many calls any difference is certain, so it must also be large. */
const LEAST = { rateGap: 0.02, rateFactor: 1.5, factor: 2, ms: 100, tokens: 100 };

export interface Regression {
  measure: "failures" | "fallbacks" | "time" | "tokens";
  /** A share of the calls, or a median. */
  before: number;
  now: number;
  /** The chance of a gap this large between two versions that are alike. */
  chance: number;
  text: string;
}

/** A failure that began in another skill is held against that one alone. */
export function ownCalls({ times, failed, inherited }: Tally): number {
  return times.length + failed - inherited;
}

/** The ways in which `now` does clearly worse than `before`. */
export function regressionsOf(now: Tally, before: Tally): Regression[] {
  const failures = (sum: Tally): Count => ({ hits: sum.failed - sum.inherited, of: ownCalls(sum) });
  const fallbacks = (sum: Tally): Count => ({ hits: sum.fellBack, of: sum.times.length });
  return [
    ...rateRise("failures", "fails", failures(now), failures(before)),
    ...rateRise("fallbacks", "falls back", fallbacks(now), fallbacks(before)),
    ...medianRise("time", "ms", now.times, before.times),
    ...medianRise("tokens", "tokens", now.tokens, before.tokens),
  ].filter(({ chance }) => chance <= MOST_CHANCE);
}

function rateRise(measure: Regression["measure"], verb: string, later: Count, earlier: Count): Regression[] {
  if (Math.min(later.of, earlier.of) < FEWEST_CALLS) return [];
  const [now, before] = [later.hits / later.of, earlier.hits / earlier.of];
  // Above a third, a rate can grow much worse without growing by half.
  const isLarge = now - before >= LEAST.rateGap && (now >= before * LEAST.rateFactor || now - before >= 0.15);
  if (!isLarge) return [];
  const text = `${verb} in ${later.hits} of ${later.of} calls, against ${earlier.hits} of ${earlier.of}`;
  return [{ measure, before, now, chance: chanceOfMore(later, earlier), text }];
}

function medianRise(
  measure: Regression["measure"],
  unit: "ms" | "tokens",
  later: number[],
  earlier: number[],
): Regression[] {
  if (Math.min(later.length, earlier.length) < FEWEST_CALLS) return [];
  const [a, b] = [Float64Array.from(later).sort(), Float64Array.from(earlier).sort()];
  const [now, before] = [percentile(a, 0.5)!, percentile(b, 0.5)!];
  if (now < before * LEAST.factor || now - before < LEAST[unit]) return [];
  const text = `takes a median of ${Math.round(now)} ${unit}, against ${Math.round(before)}`;
  return [{ measure, before, now, chance: chanceOfHigher(a, b), text }];
}
