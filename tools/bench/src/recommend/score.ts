export function countsOf<T>(items: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** NMI and purity both flatter small clusters, so the F1 of pairs stands beside them. */
export function agreement(
  found: readonly unknown[],
  truth: readonly unknown[],
): { nmi: number; purity: number; pairs: number } {
  const cells = found.map((cluster, at) => `${cluster}\n${truth[at]}`);
  const [a, b, both] = [found, truth, cells].map((items) => [...countsOf(items).values()]) as [
    number[],
    number[],
    number[],
  ];
  const entropy = (counts: number[]): number =>
    -counts.reduce((sum, n) => sum + (n / found.length) * Math.log(n / found.length), 0);
  const pairs = (counts: number[]): number => counts.reduce((sum, n) => sum + n * (n - 1), 0);
  const largest = new Map<string, number>();
  for (const [cell, n] of countsOf(cells))
    largest.set(cell.split("\n")[0]!, Math.max(n, largest.get(cell.split("\n")[0]!) ?? 0));
  return {
    nmi: 2 - (2 * entropy(both)) / (entropy(a) + entropy(b)),
    purity: [...largest.values()].reduce((sum, n) => sum + n) / found.length,
    pairs: (2 * pairs(both)) / (pairs(a) + pairs(b)),
  };
}
