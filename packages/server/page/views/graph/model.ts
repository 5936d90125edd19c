import type { GraphNode } from "../../../src/studio/views.js";

export type Edges = (name: string) => readonly string[];

export interface Model {
  nodes: Map<string, GraphNode>;
  needs: Edges;
  users: Edges;
}

export function modelOf(list: readonly GraphNode[]): Model {
  const nodes = new Map(list.map((node) => [node.name, node]));
  const users = new Map(list.map(({ name }) => [name, [] as string[]]));
  for (const { name, dependencies } of list) for (const each of dependencies) users.get(each)?.push(name);
  return { nodes, needs: (name) => nodes.get(name)?.dependencies ?? [], users: (name) => users.get(name) ?? [] };
}

/** All that can be reached from `start`, nearest first, each with the one that it was reached through. */
export function reached(start: string, edges: Edges): Map<string, string> {
  const found = new Map([[start, start]]);
  for (const from of found.keys()) for (const to of edges(from)) if (!found.has(to)) found.set(to, from);
  found.delete(start);
  return found;
}

/** A name with as much of what lies beyond it as a drawing can hold: at most `width` at each distance. */
export function nearby(start: string, edges: Edges, width: number, distance: number): string[] {
  const found = new Set([start]);
  let ring = [start];
  for (let step = 0; step < distance; step++) {
    ring = [...new Set(ring.flatMap(edges))].filter((name) => !found.has(name)).slice(0, width);
    for (const name of ring) found.add(name);
  }
  return [...found];
}
