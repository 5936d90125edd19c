import type { Edges } from "./model.js";

/** A node, or a gap through which the lines to that node cross a column, so that none runs behind a box. */
export interface Place {
  name: string;
  isGap: boolean;
  column: number;
  y: number;
}

export interface Layout {
  places: Place[];
  /** Each from a user to what it needs, with the places that it passes. */
  lines: Place[][];
  columns: number;
  height: number;
}

const NODE_HEIGHT = 46;
const GAP_HEIGHT = 14;
const SWEEPS = 12;

/** Columns in which each node stands left of all that it needs, ordered so that few lines cross. */
export function layOut(names: readonly string[], edges: Edges): Layout {
  const drawn = new Set(names);
  const needs: Edges = (name) => edges(name).filter((each) => drawn.has(each));
  const depths = depthsOf(names, needs);
  const last = Math.max(0, ...depths.values());
  const columnOf = (name: string): number => last - depths.get(name)!;
  const columns = Array.from({ length: last + 1 }, () => new Map<string, Place>());
  function placeOf(name: string, column: number): Place {
    const place = columns[column]!.get(name) ?? { name, column, isGap: column !== columnOf(name), y: 0 };
    columns[column]!.set(name, place);
    return place;
  }
  const lines = names.flatMap((name) => {
    const from = placeOf(name, columnOf(name));
    // The line that closes a cycle has no room.
    return needs(name)
      .filter((to) => columnOf(to) > from.column)
      .map((to) => [
        from,
        ...Array.from({ length: columnOf(to) - from.column }, (_, at) => placeOf(to, from.column + at + 1)),
      ]);
  });
  const stacks = columns.map((column) => [...column.values()]);
  const height = Math.max(...stacks.map(heightOf));
  untangle(stacks, lines, height);
  return { places: stacks.flat(), lines, columns: stacks.length, height };
}

function depthsOf(names: readonly string[], needs: Edges): Map<string, number> {
  const depths = new Map<string, number>();
  function depthOf(name: string): number {
    if (!depths.has(name)) {
      depths.set(name, -1);
      depths.set(name, Math.max(-1, ...needs(name).map(depthOf)) + 1);
    }
    return depths.get(name)!;
  }
  names.forEach(depthOf);
  return depths;
}

function heightOf(stack: Place[]): number {
  return stack.reduce((sum, { isGap }) => sum + (isGap ? GAP_HEIGHT : NODE_HEIGHT), 0);
}

/** Sorts each column by where its neighbours are, from the left and from the right in turn. */
function untangle(stacks: Place[][], lines: Place[][], height: number): void {
  const neighbours = new Map(stacks.flat().map((place) => [place, new Set<Place>()]));
  for (const line of lines) {
    line
      .slice(1)
      .forEach((place, at) => (neighbours.get(place)!.add(line[at]!), neighbours.get(line[at]!)!.add(place)));
  }
  function spread(stack: Place[]): void {
    const spare = (height - heightOf(stack)) / stack.length;
    let top = 0;
    for (const place of stack) {
      const room = heightOf([place]) + spare;
      place.y = top + room / 2;
      top += room;
    }
  }
  stacks.forEach(spread);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const side = sweep % 2 ? -1 : 1;
    for (const stack of side < 0 ? stacks : stacks.toReversed()) {
      const pull = (place: Place): number => {
        const all = [...neighbours.get(place)!];
        const facing = all.filter(({ column }) => column === place.column + side);
        const pulling = facing.length > 0 ? facing : all;
        return pulling.length > 0 ? pulling.reduce((sum, { y }) => sum + y, 0) / pulling.length : height;
      };
      spread(stack.sort((a, b) => pull(a) - pull(b)));
    }
  }
}
