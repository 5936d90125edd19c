import type { Scored } from "./blend.js";

/** A skill serves a part if it scores this share of the part's best. */
const NEARLY_BEST = 0.6;

/** The places of the highest scores above zero, without sorting them all. A tie goes to the earlier one. */
export function bestOf(scores: Float64Array, limit: number): number[] {
  const best: number[] = [];
  for (let at = 0, floor = 0; at < scores.length; at++) {
    if (scores[at]! <= floor) continue;
    best.push(at);
    if (best.length < 2 * limit) continue;
    best.sort((a, b) => scores[b]! - scores[a]!).length = limit;
    floor = scores[best.at(-1)!] ?? Infinity;
  }
  return best.sort((a, b) => scores[b]! - scores[a]!).slice(0, limit);
}

/** The list with a place for each guest, made by dropping the last skills that are not guests. The first always stays. */
export function withGuests(list: readonly number[], guests: readonly number[], limit: number): readonly number[] {
  if (guests.every((guest) => list.includes(guest))) return list;
  const kept = new Set([...new Set([...list.slice(0, 1), ...guests, ...list])].slice(0, limit));
  return [...new Set([...list, ...guests])].filter((skill) => kept.has(skill));
}

/** A skill for each part: a listed one that serves it, or else its best. The first and last parts go first, as pasted material stands between them. */
export function leadersOf(parts: Scored[], list: readonly number[]): number[] {
  const fromEnd = (at: number): number => Math.min(at, parts.length - 1 - at);
  return [...parts.keys()]
    .sort((a, b) => fromEnd(a) - fromEnd(b))
    .map((at) => {
      const { scores, leader } = parts[at]!;
      if (leader === undefined || list.includes(leader)) return leader;
      return list.find((skill) => scores[skill]! >= NEARLY_BEST * scores[leader]!) ?? leader;
    })
    .filter((skill) => skill !== undefined);
}
