import { clip, listOf, oneLine } from "@skills/core/internal";
import type { CaseResult, EvalRate, EvalRates, EvalReport } from "@skills/insights";
import { columns, counted, section } from "../print/layout.js";

type Measure = Exclude<keyof EvalRates, "harnessErrors">;

const HEADINGS: Record<EvalReport["tier"], Partial<Record<Measure, string>>> = {
  shortlist: { call: "Ranked first", shown: "On the list", falseCall: "Falsely first" },
  model: {
    call: "Called",
    firstChoice: "First choice",
    falseCall: "False calls",
    arguments: "Arguments",
    success: "Success",
  },
};
const MOST_SKILLS = 40;
const MOST_LINES = 10;

/** `inFull` lists every miss, as for skills that were asked for by name. */
export function reportText(report: EvalReport, withoutCases: string[], inFull: boolean): string {
  const { tier, by, repeats, cases, skills, confusions } = report;
  const each = tier === "model" ? `, ${counted(repeats, "attempt")} each, with 95% intervals` : "";
  const misses = cases.flatMap((one) => missText(one) ?? []);
  return [
    `The ${tier} tier, by ${by}: ${counted(cases.length, "case")} of ${counted(skills.length, "skill")}${each}.`,
    tableOf(report).join("\n"),
    shortSection(
      "Confused",
      confusions.map(({ expected, chosen, count }) => `${expected} → ${chosen} (${count})`),
    ),
    shortSection("Misses", misses, inFull ? Infinity : MOST_LINES),
    withoutCases.length > 0 && `No cases: ${listOf(withoutCases, MOST_LINES)}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function shortSection(heading: string, lines: readonly string[], most = MOST_LINES): string {
  const more = lines.length > most ? [`and ${lines.length - most} more, which --json lists.`] : [];
  return section(`${heading}:`, [...lines.slice(0, most), ...more]).join("\n");
}

function tableOf({ tier, skills, total }: EvalReport): string[] {
  const measures = Object.entries(HEADINGS[tier]) as [Measure, string][];
  const merit = ({ call, falseCall }: EvalRates): number => (call?.value ?? 1) - (falseCall?.value ?? 0);
  const isLong = skills.length > MOST_SKILLS;
  const listed = isLong ? skills.toSorted((a, b) => merit(a) - merit(b)).slice(0, MOST_SKILLS) : skills;
  const rows = [...listed, ...(skills.length > 1 ? [{ ...total, name: "All" }] : [])].map((rates) => [
    rates.name,
    ...measures.map(([measure]) => rateText(rates[measure], tier === "model")),
    ...(total.harnessErrors > 0 ? [String(rates.harnessErrors)] : []),
  ]);
  const errors = total.harnessErrors > 0 ? ["Harness errors"] : [];
  return columns([
    [isLong ? `The ${MOST_SKILLS} weakest` : "Skill", ...measures.map(([, text]) => text), ...errors],
    ...rows,
  ]);
}

function rateText(rate: EvalRate | null, withInterval: boolean): string {
  if (!rate) return "-";
  const [value, low, high] = [rate.value, ...rate.interval].map((share) => Math.round(100 * share));
  return withInterval ? `${value}% (${low}-${high})` : `${value}% (${rate.hits}/${rate.of})`;
}

function missText(one: CaseResult): string | undefined {
  const fault = faultOf(one);
  return fault && `${one.file}:${one.line}: "${clip(oneLine(one.request), 60)}" ${fault}`;
}

function faultOf({ expect, runs, called, shown, instead, faults, place }: CaseResult): string | undefined {
  const often = (count: number): string => (runs > 1 ? ` in ${count} of ${runs} attempts` : "");
  if (expect === "no_call")
    return called > 0 ? `${place ? "ranks it first" : "called it"}${often(called)}, and should not.` : undefined;
  if (called === runs) return faults[0] && `called it, but: ${oneLine(faults[0])}`;
  const rivals = listOf([...new Set(instead)]);
  if (place) return `${place.rank ? `ranks it ${place.rank}` : "does not list it"}${rivals && `, behind ${rivals}`}.`;
  const hint = shown === 0 ? " The shortlist did not show it." : "";
  return `missed it${often(runs - called)}, and called ${rivals || "nothing"}.${hint}`;
}
