import { grouped } from "../grouped.js";
import { type Count, rateOf, sum } from "./statistics.js";
import type { CaseResult, EvalReport, Rates, Setup } from "./types.js";

export function reportOf(setup: Setup, cases: CaseResult[]): EvalReport {
  const skills = [...grouped(cases, ({ skill }) => skill)].map(([name, own]) => ({ name, ...ratesOf(own) }));
  const thefts = cases.flatMap(({ skill, instead }) => instead.map((chosen) => ({ expected: skill, chosen })));
  const confusions = [...grouped(thefts, ({ expected, chosen }) => `${expected} ${chosen}`).values()]
    .map((same) => ({ ...same[0]!, count: same.length }))
    .sort((a, b) => b.count - a.count);
  return { ...setup, total: ratesOf(cases), skills, confusions, cases };
}

function ratesOf(cases: readonly CaseResult[]): Rates {
  const wanted = cases.filter(({ expect }) => expect === "call");
  const unwanted = cases.filter(({ expect }) => expect === "no_call");
  const tried = wanted.filter(({ succeeded }) => succeeded !== undefined);
  const share = (list: CaseResult[], field: "shown" | "called" | "first" | "succeeded"): Count[] =>
    list.map((one) => ({ hits: one[field]!, of: one.runs }));
  return {
    shown: rateOf(share(wanted, "shown")),
    call: rateOf(share(wanted, "called")),
    firstChoice: rateOf(share(wanted, "first")),
    falseCall: rateOf(share(unwanted, "called")),
    arguments: rateOf(tried.flatMap((one) => (one.with ? { hits: one.succeeded!, of: one.called } : []))),
    success: rateOf(share(tried, "succeeded")),
    harnessErrors: sum(cases.map(({ errors }) => errors.length)),
  };
}
