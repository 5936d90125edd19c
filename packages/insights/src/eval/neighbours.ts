import { createShortlist, type Findable } from "@skills/agent";
import { quoted } from "./compare-ranks.js";
import { placeOf } from "./shortlist-tier.js";
import type { EvalCase } from "./types.js";

export interface NeighbourOptions {
  /** The catalogue as it is now. */
  skills: readonly Findable[];
  cases: readonly EvalCase[];
  /** The skills whose text changed, each with what it was, unless it is new. */
  edits: readonly { skill: string; before?: Findable }[];
  shortlist?: number;
}

export interface RoutingNeighbour {
  skill: string;
  /** The edited skill that reaches it. */
  of: string;
  why: string;
}

/** A model may well take any of the first few. */
const NEAR = 3;

/**
 * The skills whose requests an edit may steal or set free: those with a case that now ranks otherwise, and those for
 * whose request an edited skill is or was near the top. A skill with no cases is judged by its examples.
 */
export async function routingNeighbours(options: NeighbourOptions): Promise<RoutingNeighbour[]> {
  const { skills, cases, edits, shortlist = 10 } = options;
  if (edits.length === 0) return [];
  const edited = new Map(edits.map(({ skill, before }) => [skill, before]));
  const names = new Set(skills.map(({ name }) => name));
  // Each keeps its place, which is what settles a tie.
  const former = [
    ...skills.flatMap((skill) => (edited.has(skill.name) ? (edited.get(skill.name) ?? []) : skill)),
    ...edits.flatMap(({ skill, before }) => (names.has(skill) ? [] : (before ?? []))),
  ];
  const rankers = [createShortlist(skills), createShortlist(former)];
  const covered = new Set(cases.map(({ skill }) => skill));
  const examples = skills.flatMap(({ name: skill, examples: texts = [] }) =>
    covered.has(skill) ? [] : texts.map((request) => ({ skill, request, expect: "call" })),
  );

  const found = new Map<string, RoutingNeighbour>();
  const moved = new Set<string>();
  for (const one of [...cases, ...examples]) {
    const { skill, request, expect } = one;
    if (edited.has(skill) || moved.has(skill)) continue;
    const lists = await Promise.all(rankers.map((ranker) => ranker.rank(request, shortlist)));
    const rivalIn = (places: number): string | undefined =>
      lists.flatMap((list) => list.slice(0, places)).find((match) => edited.has(match.skill.name))?.skill.name;
    const [is, was] = lists.map((list) => placeOf(skill, list).rank);
    if (expect === "call" ? is !== was : (is === 1) !== (was === 1)) {
      const why = `moves it from ${rankText(was)} to ${rankText(is)} for ${quoted(one)}`;
      found.set(skill, { skill, of: rivalIn(shortlist) ?? edits[0]!.skill, why });
      moved.add(skill);
    } else if (expect === "call" && !found.has(skill) && rivalIn(NEAR)) {
      found.set(skill, { skill, of: rivalIn(NEAR)!, why: `competes for ${quoted(one)}` });
    }
  }
  return [...found.values()];
}

function rankText(rank: number | null | undefined): string {
  return rank ? `rank ${rank}` : "unlisted";
}
