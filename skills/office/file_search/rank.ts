import { densest } from "./densest.js";
import type { Evidence } from "./evidence.js";
import type { Sighting } from "./folded.js";
import type { Query, Term } from "./query.js";

/** Every file of a higher tier comes before any of a lower one. */
const TIER = { phrase: 4, allWords: 3, partial: 2, fragment: 1 };
const ROLE_WEIGHT: Record<Term["role"], number> = { quoted: 2.5, name: 2.5, word: 1, hint: 0.5 };
/** A partial match has at least this share of the query's weight, in its path and within a few paragraphs. */
const PARTIAL_SHARE = 0.5;
const PARTIAL_WIDTH = 1000;
/** Terms this close are read together, and fit in one passage. */
const NEAR = 160;
const NAME_SCORE = 2;
const FOLDER_SCORE = 0.75;
const USUAL_LENGTH = 3000;
const RECENT_MS = 14 * 86_400_000;

export interface Match {
  file: Evidence["file"];
  hasText: boolean;
  /** Where its passage is, in its folded text. */
  at: number;
}

/** The best `count` of the files worth showing, best first. `total` is how many were searched. */
export function rank(found: readonly Evidence[], query: Query, total: number, count: number): Match[] {
  const weights = weigh(found, query, total);
  const now = Date.now();
  const ranked = contenders(found, query, weights, count).map(({ evidence, tier }) => {
    const { file, length, phrase, fragment, terms } = evidence;
    const near = densest(offsetsOf(evidence), weights, NEAR);
    const time = Date.parse(file.modified);
    const words = sum(terms.map((term, at) => weights[at]! * strength(term, length)));
    const boost = query.wantsRecent ? 1 + 2 / (1 + Math.abs(now - time) / RECENT_MS) : 1;
    const score = (words + near.weight + (sum(weights) || 1) * strength(phrase ?? fragment, length)) * boost;
    const literal = phrase ?? (tier === TIER.fragment ? fragment : undefined);
    return { file, hasText: length > 0, at: literal?.offsets[0] ?? near.at, tier, score, time };
  });
  ranked.sort(
    (a, b) => b.tier - a.tier || b.score - a.score || b.time - a.time || (a.file.path < b.file.path ? -1 : 1),
  );
  return ranked.slice(0, count);
}

/** Whole tiers from the top, until they hold `count` files. Telling the lower ones apart is the costly part. */
function contenders(found: readonly Evidence[], query: Query, weights: readonly number[], count: number) {
  const tiers: { evidence: Evidence; tier: number }[] = [];
  const admit = (tier: number, belongs: (evidence: Evidence) => unknown): void => {
    if (tiers.length >= count) return;
    const placed = new Set(tiers.map(({ evidence }) => evidence));
    for (const evidence of found) if (!placed.has(evidence) && belongs(evidence)) tiers.push({ evidence, tier });
  };
  const needed = query.terms.flatMap(({ role }, at) => (role === "hint" ? [] : at));
  admit(TIER.phrase, ({ phrase }) => phrase);
  admit(TIER.allWords, ({ terms }) => needed.length > 0 && needed.every((at) => terms[at]));
  admit(TIER.partial, (evidence) => isPartial(evidence, query, weights));
  // "cat" inside "category" is worth showing only when there is nothing else.
  if (!query.isShort || tiers.length === 0) admit(TIER.fragment, ({ fragment }) => fragment);
  return tiers;
}

/** Rarer terms weigh more. One that is in no file may be only the asker's wording, so it counts as an average one. */
function weigh(found: readonly Evidence[], { terms }: Query, total: number): number[] {
  const rarities = terms.map((_, at) => {
    const holders = sum(found.map((evidence) => (evidence.terms[at] ? 1 : 0)));
    return holders && Math.log(1 + total / holders);
  });
  const average = sum(rarities) / rarities.filter(Boolean).length || 1;
  return terms.map(({ role }, at) => ROLE_WEIGHT[role] * (rarities[at] || average));
}

function isPartial(evidence: Evidence, { terms }: Query, weights: readonly number[]): boolean {
  const present = terms.filter(({ role }, at) => role !== "hint" && evidence.terms[at]);
  const missing = terms.filter(({ role }, at) => role !== "hint" && !evidence.terms[at]);
  // One ordinary word out of several is chance.
  const isChance = present.length === 1 && present[0]!.role === "word";
  if (present.length === 0 || isChance || missing.some(({ role }) => role === "quoted")) return false;

  const needed = weights.map((weight, at) => (terms[at]!.role === "hint" ? 0 : weight));
  const beyondPath = needed.map((weight, at) => (evidence.terms[at]?.inPath ? 0 : weight));
  const lacking = sum(beyondPath) - densest(offsetsOf(evidence), beyondPath, PARTIAL_WIDTH).weight;
  return 1 - lacking / sum(needed) >= PARTIAL_SHARE - 1e-9;
}

/** As in BM25, repeats add less and less, and count for less in a long text. */
function strength(sighting: Sighting | undefined, length: number): number {
  if (!sighting) return 0;
  const count = sighting.offsets.length;
  const inText = count / (count + 0.5 + length / USUAL_LENGTH);
  return inText + (sighting.inName ? NAME_SCORE : sighting.inPath ? FOLDER_SCORE : 0);
}

const offsetsOf = ({ terms }: Evidence) => terms.map((term) => term?.offsets ?? []);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
