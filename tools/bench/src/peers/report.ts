import type { Entrant } from "./entrants.js";
import type { Figures } from "./measure.js";
import type { Suite, Target } from "./suites.js";

export interface Results {
  suite: Pick<Suite, "title" | "columns" | "targets">;
  /** Each entrant's figures, round by round. */
  rounds: Map<Entrant, Figures[]>;
}

export function suiteTable({ suite, rounds }: Results): string {
  const rows = [...rounds].map(([{ label }, figures]) => [
    label,
    ...Object.keys(suite.columns).map((figure) => withRange(figures.map((round) => round[figure]!))),
  ]);
  return `## ${suite.title}\n\n${table(["", ...Object.values(suite.columns)], rows)}`;
}

export function targetTable(all: readonly Results[]): string {
  const rows = all.flatMap((results) => results.suite.targets.flatMap((target) => verdicts(results, target)));
  return `## Targets\n\n${table(["Work", "Figure", "Ours", "Best peer", "Ratio", "Target", "Result"], rows)}`;
}

function verdicts({ suite, rounds }: Results, target: Target): string[][] {
  const { figure, atLeast, atMost, absolute } = target;
  const medians = [...rounds].map(([entrant, all]) => ({ entrant, value: median(all.map((each) => each[figure]!)) }));
  const rivals = medians.filter(({ entrant }) => entrant.side === "peer").sort((a, b) => a.value - b.value);
  const best = rivals.at(atLeast === undefined ? 0 : -1);
  if (!best) return [];
  const own = medians.filter(({ entrant }) => entrant.side === "ours");
  return own
    .filter(({ entrant }) => entrant === (target.entrant ?? entrant))
    .map(({ entrant, value }) => {
      const judged = absolute ? value : value / best.value;
      return [
        suite.title,
        suite.columns[figure]!,
        rounded(value) + (own.length > 1 ? ` (${entrant.label})` : ""),
        `${rounded(best.value)} (${best.entrant.label})`,
        `${(value / best.value).toFixed(2)}×`,
        `${atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`}${absolute ? "" : "×"}`,
        judged >= (atLeast ?? 0) && judged <= (atMost ?? Infinity) ? "met" : "**missed**",
      ];
    });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

function withRange(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(rounded);
  return rounded(median(values)) + (least === most ? "" : ` (${least} to ${most})`);
}

export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}
