/**
 * Average linkage, by chains of nearest neighbours: groups join while their members' mean similarity reaches `least`.
 * It overwrites the rows, which must be symmetric.
 */
export function link(rows: readonly Float32Array[], least: number): number[][] {
  const groups = rows.map((_, at) => [at]);
  const open = new Set(groups.keys());
  const chain: number[] = [];
  while (open.size > 0) {
    if (chain.length === 0) chain.push(open.values().next().value!);
    const [top, before] = [chain.at(-1)!, chain.at(-2)];
    const row = rows[top]!;
    // A tie goes to the one before, and no group enters twice, so that the chain always ends.
    let [nearest, most] = [before, before === undefined ? least : row[before]!];
    for (const other of open) if (row[other]! > most && !chain.includes(other)) [nearest, most] = [other, row[other]!];

    if (nearest === undefined) open.delete(chain.pop()!);
    else if (nearest !== before) chain.push(nearest);
    else {
      chain.length -= 2;
      open.delete(nearest);
      const share = groups[top]!.length / (groups[top]!.length + groups[nearest]!.length);
      for (const other of open)
        rows[other]![top] = row[other] = share * row[other]! + (1 - share) * rows[nearest]![other]!;
      groups[top]!.push(...groups[nearest]!.splice(0));
    }
  }
  return groups.filter((group) => group.length > 0);
}
