import { listOf } from "@skills/core/internal";
import type { BaselineComparison, EvalChange, EvalReport } from "@skills/insights";
import { counted } from "../print/layout.js";
import { shortSection } from "./print-report.js";

const MOST_REGRESSIONS = 50;

/** What the result means, with what must be mended last. */
export function verdictText(report: EvalReport, baseline: BaselineComparison, file?: string, updated = false): string {
  const lines = (changes: EvalChange[]): string[] =>
    changes.map(({ file: where, line, message }) =>
      [[where, line].filter(Boolean).join(":"), message].filter(Boolean).join(": "),
    );
  const noise = report.tier === "model" ? "within noise (more --repeats would tell)" : "but too little to fail";
  return [
    shortSection(`Worse than the baseline, ${noise}`, lines(baseline.slips)),
    shortSection(updated ? "Accepted regressions" : "Regressions", lines(baseline.regressions), MOST_REGRESSIONS),
    updated ? `Wrote ${file}. Commit it.` : conclusion(report, baseline, file),
  ]
    .filter(Boolean)
    .join("\n");
}

function conclusion(report: EvalReport, baseline: BaselineComparison, file: string | undefined): string {
  const { tier, by, total, cases } = report;
  const { status, others, regressions, compared, added, improved } = baseline;
  if (total.harnessErrors > 0) {
    const reasons = shortSection(
      counted(total.harnessErrors, "harness error"),
      [...new Set(cases.flatMap(({ errors }) => errors))],
      3,
    );
    return `${reasons}\nThey count as neither hits nor misses. The result is incomplete, and cannot pass or be the baseline.`;
  }
  const update = `agent-skills eval${tier === "model" ? " --tier model" : by === "words" ? "" : " --meaning"} --update`;
  if (!file) return "Nothing was compared. With --skills, name a baseline with --baseline FILE.";
  if (status === "missing") return `Nothing was compared, as there is no ${file}. Run ${update}, and commit it.`;
  if (status === "foreign") {
    const held = listOf(others.map((other) => `${other.by} (${other.tier} tier)`)) || "nothing";
    return `Nothing was compared: ${file} holds results for ${held}, and none for ${by} (${tier} tier). To add them, run ${update}.`;
  }
  if (regressions.length > 0) {
    return `${counted(regressions.length, "regression")} against ${file}. Mend the descriptions or examples, or accept the change with ${update}.`;
  }
  const news = [added > 0 && counted(added, "new case"), improved > 0 && counted(improved, "improved case")].filter(
    Boolean,
  );
  const advice = news.length > 0 ? ` To guard ${news.join(" and ")} too, run ${update}.` : "";
  return `No regression in ${counted(compared, "case")} against ${file}.${advice}`;
}
