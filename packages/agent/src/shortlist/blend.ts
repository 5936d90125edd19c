import type { Closeness } from "./meaning.js";
import type { Query } from "./request.js";
import type { WordIndex } from "./word-index.js";

/** How the skills suit one query. A hidden skill scores 0. */
export interface Scored {
  scores: Float64Array;
  /** What the scores are multiplied by to compare with another query's. */
  scale: number;
  /** The place of the best skill, if any scores. */
  leader: number | undefined;
}

/** The share of a score that meaning has, and the share where the embedder cannot read the query's language. */
const MEANING = 0.55;
const MEANING_UNREAD = 0.03;
/** What a skill's breadth adds to its cosine. */
const BREADTH = 0.4;
/** Words keep their whole share while the catalogue knows this much of the query. */
const MOSTLY_KNOWN = 0.7;
/** At 0 each part's best skill would score alike; at 1 a part that says little would count for little. */
const PART_POWER = 0.4;

let rows = new Float64Array();

/**
 * Words and meaning are each scaled by their best skill, since BM25 has no fixed range and each embedding model has its own.
 * The next call overwrites the scores, as fresh memory for each request costs much of its time: use them before any await.
 */
export function blend(
  queries: Query[],
  index: WordIndex,
  size: number,
  hidden: number[],
  closeness?: Closeness[],
): Scored[] {
  if (rows.length < queries.length * size) rows = new Float64Array(queries.length * size);
  let bestForWhole = 0;
  return queries.map(({ terms }, at) => {
    const scores = rows.subarray(at * size, (at + 1) * size).fill(0);
    index.score(terms, scores);
    for (const skill of hidden) scores[skill] = 0;
    const leader = leaderOf(scores);
    const best = leader === undefined ? 0 : scores[leader]!;
    if (at === 0) bestForWhole = best;
    const importance = bestForWhole ? Math.max(best / bestForWhole, 0.1) ** PART_POWER : 1;
    const scale = best && importance / best;
    if (!closeness) return { scores, scale, leader };

    const { understood } = closeness[at]!;
    // Words say little when the catalogue knows few of them, as when it is in another language.
    const wordShare = understood ? (1 - MEANING) * Math.min(1, index.coverageOf(terms)() / MOSTLY_KNOWN) : 1;
    // A part with few telling words may still mean something, so it is held back less here.
    const meaningShare = (understood ? MEANING : MEANING_UNREAD) * Math.sqrt(importance);
    const leads = leadsOf(closeness[at]!, hidden);
    for (let skill = 0; skill < size; skill++)
      scores[skill] = wordShare * scale * scores[skill]! + meaningShare * leads[skill]!;
    return { scores, scale: 1, leader: leaderOf(scores) };
  });
}

/** A skill's score for the whole request, plus its score for the part that it suits best. */
export function totalsOf([whole, ...parts]: Scored[]): Float64Array {
  const totals = new Float64Array(whole!.scores.length);
  for (const part of parts) raise(totals, part);
  const { scores, scale } = whole!;
  for (let skill = 0; skill < totals.length; skill++) totals[skill]! += scale * scores[skill]!;
  return totals;
}

function raise(totals: Float64Array, { scores, scale }: Scored): void {
  for (let skill = 0; skill < totals.length; skill++) {
    // The larger of the two, without a branch that the processor would mispredict.
    const gain = scale * scores[skill]! - totals[skill]!;
    totals[skill]! += (gain + Math.abs(gain)) * 0.5;
  }
}

/** 1 for the closest skill, falling to 0 for one that is no closer than the mean. */
function leadsOf({ similarities, breadth }: Closeness, hidden: number[]): Float64Array {
  const shown = similarities.map((cosine, skill) => cosine + BREADTH * breadth[skill]!);
  for (const skill of hidden) shown[skill] = 0;
  const count = shown.length - hidden.length;
  const mean = count > 1 ? Math.max(shown.reduce((sum, value) => sum + value, 0) / count, 0) : 0;
  const lead = shown[leaderOf(shown) ?? 0]! - mean;
  return shown.map((value) => (value > mean ? (value - mean) / lead : 0));
}

function leaderOf(scores: Float64Array): number | undefined {
  let leader = -1;
  for (let skill = 0, most = 0; skill < scores.length; skill++) {
    if (scores[skill]! <= most) continue;
    most = scores[skill]!;
    leader = skill;
  }
  return leader < 0 ? undefined : leader;
}
