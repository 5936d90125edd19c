import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "./layout.js";
import { modelOf, nearby, reached } from "./model.js";

const graphOf = (edges: [number, number][], size = 12) =>
  modelOf(
    Array.from({ length: size }, (_, at) => ({
      name: String(at),
      kind: "skill",
      dependencies: [...new Set(edges.filter(([from]) => from === at).map(([, to]) => String(to)))],
    })),
  );
const pairs = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { maxLength: 30 });

it("draws each node once with no overlap, and every edge but those that close a cycle", () => {
  fc.assert(
    fc.property(pairs, fc.boolean(), (given, cycles) => {
      const edges = given.filter(([from, to]) => cycles || from < to);
      const { nodes, needs } = graphOf(edges);
      const { places, lines } = layOut([...nodes.keys()], needs);
      const boxes = places.filter(({ isGap }) => !isGap);
      expect(boxes.map(({ name }) => name).sort()).toEqual([...nodes.keys()].sort());
      const overlaps = (box) =>
        places.some((other) => other !== box && other.column === box.column && Math.abs(other.y - box.y) < 29);
      expect(boxes.filter(overlaps)).toEqual([]);
      expect(cycles || lines.length === new Set(edges.map(String)).size).toBe(true);
    }),
    { seed: 7 },
  );
});

it("finds all that a change reaches, and through what, while a drawing takes only the nearest", () => {
  const { users } = graphOf([
    [1, 0],
    [2, 0],
    [3, 1],
    [4, 3],
    [0, 4],
  ]);
  expect(Object.fromEntries(reached("0", users))).toEqual({ 1: "0", 2: "0", 3: "1", 4: "3" });
  expect(nearby("0", users, 1, 2)).toEqual(["0", "1", "3"]);
});
