import fc from "fast-check";
import { expect, it } from "vitest";
import { chainTo, reach, sortGraph } from "./walk.js";

const NODES = [..."abcdefg"];
const graphs = fc.array(fc.tuple(fc.constantFrom(...NODES), fc.constantFrom(...NODES)), { maxLength: 12 });
const edgesIn = (pairs) => (node) => pairs.filter(([from]) => from === node).map(([, to]) => to);
const follows = (path, edgesOf) => path.slice(1).every((node, at) => edgesOf(path[at]).includes(node));

/** The nodes at the end of every walk of exactly so many steps. */
const after = (steps, nodes, edgesOf) =>
  steps ? after(steps - 1, [...new Set(nodes.flatMap(edgesOf))], edgesOf) : nodes;

it("orders every node after its dependencies, or else gives real cycles", () => {
  fc.assert(
    fc.property(graphs, (pairs) => {
      const edgesOf = edgesIn(pairs);
      const { order, cycles } = sortGraph(NODES, edgesOf);
      const cyclic = after(NODES.length, NODES, edgesOf).length > 0;
      expect(order.toSorted()).toEqual(NODES);
      expect(cycles.length > 0).toBe(cyclic);
      expect(cycles.every((cycle) => cycle[0] === cycle.at(-1) && follows(cycle, edgesOf))).toBe(true);
      expect(pairs.every(([from, to]) => order.indexOf(to) < order.indexOf(from))).toBe(!cyclic);
    }),
  );
});

it("reaches exactly what a walk can, each by a shortest chain", () => {
  fc.assert(
    fc.property(graphs, (pairs) => {
      const edgesOf = edgesIn(pairs);
      const reached = reach(["a"], edgesOf);
      for (const node of NODES) {
        const distance = NODES.findIndex((_, steps) => after(steps, ["a"], edgesOf).includes(node));
        const chain = reached.has(node) ? chainTo(reached, node) : [];
        expect([chain.length - 1, follows(chain, edgesOf)]).toEqual([distance, true]);
      }
    }),
  );
});

it("orders a chain that is longer than the call stack", () => {
  expect(sortGraph(["50000"], (node) => (node === "0" ? [] : [String(Number(node) - 1)])).order[0]).toBe("0");
});
