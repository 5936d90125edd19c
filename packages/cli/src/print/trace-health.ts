import { oneLine } from "@skills/core/internal";
import type { VersionHealth } from "@skills/insights";
import { columns } from "./layout.js";
import { printable } from "./terminal.js";
import { timeText } from "./trace-units.js";

const HEAD = ["skill", "version", "calls", "counted", "success", "fallback", "p50", "p95", "tokens p50", "p95", ""];

export function healthText(versions: readonly VersionHealth[]): string {
  const rows = versions.map((each, at) => {
    const { skill, version, calls, counted, successRate, fallbackRate, ms, tokens, flag, comparedWith } = each;
    const hasEarlier = versions[at - 1]?.skill === skill;
    return [
      skill,
      version,
      String(calls),
      String(counted),
      percent(successRate),
      percent(fallbackRate),
      ...[ms?.p50, ms?.p95].map((time) => (time === undefined ? "-" : timeText(time))),
      ...[tokens?.p50, tokens?.p95].map((count) => String(count ?? "-")),
      flag ? `WORSE than ${flag.against}` : hasEarlier && !comparedWith ? "too few calls to compare" : "",
    ];
  });
  return printable([...columns([HEAD, ...rows]), ...versions.flatMap(flagLines)].join("\n"));
}

function flagLines({ skill, version, flag, errors }: VersionHealth): string[] {
  if (!flag) return [];
  const codes = errors.slice(0, 3).map(({ code, count }) => `${oneLine(code)} (${count})`);
  return [
    "",
    `${skill} ${version} does clearly worse than ${flag.against}:`,
    ...flag.regressions.map(({ text }) => `  It ${text}.`),
    ...(codes.length > 0 ? [`  Its errors: ${codes.join(", ")}.`] : []),
    `  Its runs: agent-skills trace list --skill ${skill} --version ${version}`,
    flag.rollback ? `  To roll back: ${flag.rollback}` : "  A later version has run since.",
  ];
}

/** Never rounded to 0% or 100% when it is neither. */
function percent(share: number | undefined): string {
  if (share === undefined) return "-";
  return `${share === 0 || share === 1 ? share * 100 : Math.min(Math.max(share * 100, 0.1), 99.9).toFixed(1)}%`;
}
