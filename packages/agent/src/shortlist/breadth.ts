import type { Vector } from "./vector-cache.js";

/**
 * How much nearer each skill is to the whole catalogue than the average skill is, as a cosine. A broad skill, such as
 * one for all of finance, serves many requests, but is less like any one of them than a narrow skill is.
 */
export function breadthOf(skills: readonly Vector[]): Float64Array {
  const centre = new Float64Array(skills[0]?.values.length ?? 0);
  for (const { values, scale } of skills) {
    for (let at = 0; at < centre.length; at++) centre[at]! += (values[at]! * scale) / skills.length;
  }
  const mean = centre.reduce((sum, value) => sum + value * value, 0);
  return Float64Array.from(
    skills,
    ({ values, scale }) => scale * centre.reduce((sum, value, at) => sum + value * values[at]!, 0) - mean,
  );
}
