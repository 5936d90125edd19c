/** The stretch of at most `width` characters whose distinct terms weigh most: where it starts, and that weight. */
export function densest(
  offsets: readonly (readonly number[])[],
  weights: readonly number[],
  width: number,
): { at: number; weight: number } {
  const marks = offsets.flatMap((list, term) => (weights[term] ? list.map((at) => ({ at, term })) : []));
  marks.sort((one, other) => one.at - other.at);

  const counts = weights.map(() => 0);
  const best = { at: 0, weight: 0 };
  let [first, weight] = [0, 0];
  for (const { at, term } of marks) {
    if (counts[term]!++ === 0) weight += weights[term]!;
    // Drop from the front what is out of reach, or is there twice.
    for (let mark = marks[first]!; at - mark.at > width || counts[mark.term]! > 1; mark = marks[++first]!) {
      if (--counts[mark.term]! === 0) weight -= weights[mark.term]!;
    }
    if (weight > best.weight + 1e-9) Object.assign(best, { at: marks[first]!.at, weight });
  }
  return best;
}
