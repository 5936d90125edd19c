/** The value below which this share of the sorted values lie, by nearest rank. */
export function percentile(sorted: ArrayLike<number>, share: number): number | undefined {
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)];
}

export interface Count {
  hits: number;
  of: number;
}

/** Fisher's exact test, one-sided: the chance that `now` gets this many of the hits or more, if both are alike. */
export function chanceOfMore(now: Count, before: Count): number {
  const [hits, all] = [now.hits + before.hits, now.of + before.of];
  let log = logChoose(hits, now.hits) + logChoose(all - hits, now.of - now.hits) - logChoose(all, now.of);
  let chance = 0;
  for (let count = now.hits; count <= Math.min(hits, now.of); count++) {
    chance += Math.exp(log);
    log += Math.log(((hits - count) * (now.of - count)) / ((count + 1) * (all - hits - now.of + count + 1)));
  }
  return Math.min(chance, 1);
}

function logChoose(all: number, some: number): number {
  let sum = 0;
  for (let at = 1; at <= Math.min(some, all - some); at++) sum += Math.log((all - at + 1) / at);
  return sum;
}

/** Mood's median test: the chance that so many of `now` lie above the median of both, if both are alike. */
export function chanceOfHigher(now: Float64Array, before: Float64Array): number {
  const both = new Float64Array(now.length + before.length);
  both.set(now);
  both.set(before, now.length);
  const median = percentile(both.sort(), 0.5)!;
  const test = (isHigh: (value: number) => boolean): number =>
    chanceOfMore(
      { hits: now.filter(isHigh).length, of: now.length },
      { hits: before.filter(isHigh).length, of: before.length },
    );
  // When most calls take one same value and it is the highest, none lies above the median.
  return median === both.at(-1) ? test((value) => value === median) : test((value) => value > median);
}
