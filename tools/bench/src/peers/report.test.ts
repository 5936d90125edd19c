import { expect, test } from "vitest";
import { floor, ours, peers } from "./entrants.js";
import { type Results, suiteTable, targetTable } from "./report.js";
import type { Target } from "./suites.js";

function resultsWith(target: Omit<Target, "figure">): Results {
  const figures = (...values: number[]) => values.map((x) => ({ x }));
  return {
    suite: { title: "Work", columns: { x: "X" }, targets: [{ figure: "x", ...target }] },
    rounds: new Map([
      [floor, figures(1)],
      [ours, figures(3, 90, 2)],
      [peers[0]!, figures(20)],
      [peers[1]!, figures(5)],
    ]),
  };
}

test("a cell is the median of the rounds, with their range", () => {
  expect(suiteTable(resultsWith({}))).toContain("| agent-skills | 3 (2 to 90) |");
});

test.each([
  [{ atMost: 0.6 }, "5 (OpenAI Agents) | 0.60× | ≤ 0.6× | met"],
  [{ atMost: 0.5 }, "5 (OpenAI Agents) | 0.60× | ≤ 0.5× | **missed**"],
  [{ atLeast: 0.5 }, "20 (Vercel AI SDK) | 0.15× | ≥ 0.5× | **missed**"],
  [{ atMost: 2, absolute: true }, "≤ 2 | **missed**"],
])("%o is judged against the best peer, never the floor", (target, row) => {
  expect(targetTable([resultsWith(target)])).toContain(row);
});
