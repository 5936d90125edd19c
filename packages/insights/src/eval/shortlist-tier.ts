import { createShortlist, type Findable, type Match, type ShortlistOptions } from "@skills/agent";
import { checkCounts } from "@skills/core/internal";
import { reportOf } from "./report.js";
import type { CaseResult, EvalCase, EvalReport, Place } from "./types.js";

export interface ShortlistTierOptions extends Pick<ShortlistOptions, "embedder" | "store"> {
  /** The whole catalogue, also where only some skills' cases run. */
  skills: readonly Findable[];
  cases: readonly EvalCase[];
  /** The length of the agent's list. Default: 10. */
  shortlist?: number;
}

/** Ranks the catalogue for each case, as the agent would. A skill counts as called only where it comes first. */
export async function evalShortlist(options: ShortlistTierOptions): Promise<EvalReport> {
  const { skills, cases, shortlist = 10, embedder, store } = options;
  checkCounts({ shortlist });
  const ranker = createShortlist(skills, { embedder, store });
  // If this fails, so does each ranking, and says why.
  await ranker.prepare().catch(() => {});
  const results: CaseResult[] = [];
  for (const one of cases) {
    const errors: string[] = [];
    const matches = await ranker.rank(one.request, shortlist, { onWarning: (message) => void (errors[0] = message) });
    const none = { ...one, runs: 0, shown: 0, called: 0, first: 0, instead: [], faults: [], errors };
    // A ranking that fell back to words is not the one that was asked for.
    if (errors.length > 0) {
      results.push(none);
      continue;
    }
    const place = placeOf(one.skill, matches);
    const [shown, first] = [Number(place.rank !== null), Number(place.rank === 1)];
    const instead = one.expect === "call" ? place.ahead.slice(0, 1) : [];
    results.push({ ...none, runs: 1, shown, called: first, first, instead, place });
  }
  const by = embedder ? `words and ${embedder.name}` : "words";
  return reportOf({ tier: "shortlist", by, repeats: 1, shortlist }, results);
}

export function placeOf(name: string, matches: readonly Match<Findable>[]): Place {
  const at = matches.findIndex(({ skill }) => skill.name === name);
  const [own, rival] = [matches[at]?.score ?? 0, matches[at === 0 ? 1 : 0]?.score ?? 0];
  return {
    rank: at < 0 ? null : at + 1,
    ahead: (at < 0 ? matches : matches.slice(0, at)).map(({ skill }) => skill.name),
    gap: (rival - own) / (Math.max(rival, own) || 1),
  };
}
