/** The nodes that one node points to. */
type Edges = (node: string) => readonly string[];

/** Every node after those that it points to, and the cycles that prevent it, each as `[a, b, a]`. */
export function sortGraph(nodes: Iterable<string>, edgesOf: Edges): { order: string[]; cycles: string[][] } {
  const placed = new Set<string>();
  const cycles: string[][] = [];
  // A stack of our own, because a long chain would overflow the call stack.
  const trail: { node: string; waiting: string[] }[] = [];
  const depths = new Map<string, number>();

  function enter(node: string): void {
    if (placed.has(node)) return;
    const depth = depths.get(node);
    if (depth !== undefined) return void cycles.push([...trail.slice(depth).map((step) => step.node), node]);
    depths.set(node, trail.length);
    trail.push({ node, waiting: edgesOf(node).toReversed() });
  }

  for (const start of nodes) {
    enter(start);
    while (trail.length > 0) {
      const next = trail.at(-1)!.waiting.pop();
      if (next === undefined) placed.add(trail.pop()!.node);
      else enter(next);
    }
  }
  return { order: [...placed], cycles };
}

/** Every node that the starts lead to, nearest first, with the node that it was reached from. A start has none. */
export function reach(starts: Iterable<string>, edgesOf: Edges): Map<string, string | undefined> {
  const reached = new Map<string, string | undefined>([...starts].map((start) => [start, undefined]));
  for (const node of reached.keys()) {
    for (const next of edgesOf(node)) if (!reached.has(next)) reached.set(next, node);
  }
  return reached;
}

/** The shortest way from a start to a node that `reach` found. */
export function chainTo(reached: ReadonlyMap<string, string | undefined>, end: string): string[] {
  const chain: string[] = [];
  for (let node: string | undefined = end; node !== undefined; node = reached.get(node)) chain.push(node);
  return chain.reverse();
}
