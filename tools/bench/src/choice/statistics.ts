export { shareInterval } from "@skills/insights/internal";

const Z = 1.96;

/** The mean, and half the width of its 95% interval by the normal approximation. */
export function meanInterval(values: number[]): { mean: number; margin: number } {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1);
  return { mean, margin: Z * Math.sqrt(variance / values.length) };
}

/** The two-sided sign test: how often two equal modes would split at least this unevenly. */
export function signTest(wins: number, losses: number): number {
  const trials = wins + losses;
  let [term, tail] = [0.5 ** trials, 0];
  for (let k = 0; k <= Math.min(wins, losses); k++) {
    tail += term;
    term *= (trials - k) / (k + 1);
  }
  return Math.min(1, 2 * tail);
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
