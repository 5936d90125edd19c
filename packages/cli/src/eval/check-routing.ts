import { BASELINE_FILE, compareWithBaseline, evalShortlist, readBaseline } from "@skills/insights";
import type { Outcome } from "../command.js";
import { counted } from "../print/layout.js";
import { noteProblems } from "../print/problems.js";
import type { Catalogue } from "./catalogue.js";
import { verdictText } from "./print-verdict.js";

/** The shortlist tier as a step of `test`: only its verdict, and nothing is stored. */
export async function checkRouting(catalogue: Catalogue, only: string[] | "all"): Promise<Outcome> {
  const { skills, settings, problems } = catalogue;
  noteProblems({ problems });
  const cases = catalogue.cases.filter(({ skill }) => only === "all" || only.includes(skill));
  const report = await evalShortlist({ skills, cases, shortlist: settings.agent?.shortlist });
  const baseline = compareWithBaseline(report, readBaseline(BASELINE_FILE), skills);
  const ran = `Ran ${counted(cases.length, "routing case")} of ${counted(report.skills.length, "skill")}.`;
  return {
    result: { skills: report.skills, baseline, problems },
    text: `${ran}\n${verdictText(report, baseline, BASELINE_FILE)}`,
    failed: problems.length > 0 || baseline.regressions.length > 0,
  };
}
