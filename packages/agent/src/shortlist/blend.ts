import type { Closeness } from "./meaning.js";
import type { Query } from "./request.js";
import type { WordIndex } from "./word-index.js";

/** The share of a score that meaning has, and the share where the embedder cannot read the query's language. */
const MEANING = 0.55;
const MEANING_UNREAD = 0.03;
/** Words keep their whole share while the catalogue knows this much of the query. */
const MOSTLY_KNOWN = 0.7;
/** At 0 each part's best skill would score alike; at 1 a part that says little would count for little. */
const PART_POWER = 0.4;

/**
 * Each skill's score for each query, and 0 for a hidden one. Words and meaning are each scaled by their best skill,
 * since BM25 has no fixed range and each embedding model has its own.
 */
export function blend(queries: Query[], index: WordIndex, hidden: number[], closeness?: Closeness[]): Float32Array[] {
  let bestForWhole = 0;
  return queries.map(({ terms }, at) => {
    const scores = index.score(terms);
    for (const skill of hidden) scores[skill] = 0;
    const best = highest(scores);
    if (at === 0) bestForWhole = best;
    const importance = bestForWhole ? Math.max(best / bestForWhole, 0.1) ** PART_POWER : 1;
    const close = closeness?.[at];
    let wordShare = 1;
    if (close?.understood) {
      // Words say little when the catalogue knows few of them, as when it is in another language.
      const known = index.coverage(terms);
      wordShare = (1 - MEANING) * Math.min(1, known / MOSTLY_KNOWN);
    }
    const scale = best && (importance * wordShare) / best;
    for (let skill = 0; skill < scores.length; skill++) scores[skill]! *= scale;
    if (!close) return scores;
    // A part with few telling words may still mean something, so it is held back less here.
    const meaningShare = (close.understood ? MEANING : MEANING_UNREAD) * Math.sqrt(importance);
    addMeaning(scores, close.similarities, hidden, meaningShare);
    return scores;
  });
}

/** The closest skill gains the whole share, and one no closer than the mean gains nothing. */
function addMeaning(scores: Float32Array, similarities: Float32Array, hidden: number[], share: number): void {
  const shown = similarities.slice();
  for (const skill of hidden) shown[skill] = 0;
  const count = shown.length - hidden.length;
  const mean = count > 1 ? Math.max(shown.reduce((sum, value) => sum + value, 0) / count, 0) : 0;
  const lead = highest(shown) - mean;
  if (lead <= 0) return;
  for (let skill = 0; skill < scores.length; skill++)
    scores[skill]! += (share * Math.max(shown[skill]! - mean, 0)) / lead;
}

/** A skill's score for the whole request, plus its score for the part that it suits best. */
export function totalsOf([whole, ...parts]: Float32Array[]): Float32Array {
  const totals = whole!.slice();
  for (const part of parts) {
    for (let skill = 0; skill < totals.length; skill++) {
      // The larger of the two, without a branch that the processor would mispredict.
      const gain = whole![skill]! + part[skill]! - totals[skill]!;
      totals[skill]! += (gain + Math.abs(gain)) / 2;
    }
  }
  return totals;
}

function highest(scores: Float32Array): number {
  let most = 0;
  for (let skill = 0; skill < scores.length; skill++) if (scores[skill]! > most) most = scores[skill]!;
  return most;
}
