import type { Findable } from "@skills/agent";
import { type BaselineRecord, textHash } from "./baseline.js";
import { compareCounts } from "./compare-counts.js";
import { compareRanks } from "./compare-ranks.js";
import { plainText } from "./expectation.js";
import type { CaseResult, EvalReport } from "./types.js";

export interface Change {
  /** Absent for a change in the total over all skills. */
  skill?: string;
  message: string;
  file?: string;
  line?: number;
}

export interface Changes {
  regressions: Change[];
  /** Worse than before, but within noise. */
  slips: Change[];
  /** How many cases do better than before. */
  improved: number;
}

export interface BaselineComparison extends Changes {
  /** `foreign` is a baseline with no results for this tier and model. Nothing is compared with it. */
  status: "compared" | "missing" | "foreign";
  /** What else the baseline holds results of. */
  others: Pick<BaselineRecord, "tier" | "by">[];
  compared: number;
  /** How many cases the baseline does not have. They cannot regress. */
  added: number;
}

export type Pair = { before: BaselineRecord; now: CaseResult };

/** `skills` is the catalogue that the report was made with. */
export function compareWithBaseline(
  report: EvalReport,
  baseline: readonly BaselineRecord[] | undefined,
  skills: readonly Findable[],
): BaselineComparison {
  const isOwn = ({ tier, by }: BaselineRecord): boolean => tier === report.tier && by === report.by;
  const own = (baseline ?? []).filter(isOwn);
  const foreign = (baseline ?? []).filter((record) => !isOwn(record));
  const others = [...new Map(foreign.map(({ tier, by }) => [`${tier} ${by}`, { tier, by }])).values()];

  const keyOf = ({ skill, expect, request = "" }: Pick<BaselineRecord, "skill" | "expect" | "request">): string =>
    `${skill} ${expect} ${plainText(request)}`;
  const records = new Map(own.map((record) => [keyOf(record), record]));
  const known = report.cases.flatMap((now) =>
    records.has(keyOf(now)) ? { before: records.get(keyOf(now))!, now } : [],
  );
  const pairs = known.filter(({ now }) => now.runs > 0);

  return {
    status: !baseline ? "missing" : own.length === 0 ? "foreign" : "compared",
    others,
    compared: pairs.length,
    added: report.cases.length - known.length,
    ...(report.tier === "shortlist"
      ? compareRanks(pairs, report.shortlist, editedSince(own, skills))
      : compareCounts(pairs)),
  };
}

function editedSince(records: readonly BaselineRecord[], skills: readonly Findable[]): Set<string> {
  const before = new Map(records.flatMap(({ skill, text }) => (text ? [[skill, text]] : [])));
  const now = new Map(skills.map((skill) => [skill.name, textHash(skill)]));
  return new Set([...before.keys(), ...now.keys()].filter((name) => before.get(name) !== now.get(name)));
}
