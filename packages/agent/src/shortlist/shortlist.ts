import { fieldsOf } from "./fields.js";
import { termsOf } from "./terms.js";
import type { Findable, Match, RankOptions, Shortlist, ShortlistOptions } from "./types.js";

export type { Findable, Match, RankOptions, Shortlist, ShortlistOptions, Why } from "./types.js";

// BM25's usual constants: how fast repeats stop counting, and how much a long text is held against a skill.
const K1 = 1.2;
const B = 0.75;

/** Ranks skills for a request with BM25. It calls no model. */
export function createShortlist<T extends Findable>(
  skills: readonly T[],
  _options: ShortlistOptions = {},
): Shortlist<T> {
  const postings = indexOf(skills.map((skill) => termsOf(Object.values(fieldsOf(skill)).join("\n"))));

  async function rank(request: string, limit = 10, { signal, where }: RankOptions<T> = {}): Promise<Match<T>[]> {
    signal?.throwIfAborted();
    const terms = new Set(termsOf(request));
    const [scores, hits] = [new Float64Array(skills.length), new Uint32Array(skills.length)];
    for (const term of terms) {
      for (const { at, weight } of postings.get(term) ?? []) {
        if (where && !where(skills[at]!)) continue;
        scores[at]! += weight;
        hits[at]!++;
      }
    }
    return bestOf(scores, limit).map((at) => ({
      skill: skills[at]!,
      score: scores[at]!,
      coverage: hits[at]! / terms.size,
      get why() {
        const shared = Object.entries(fieldsOf(skills[at]!)).map(
          ([field, text]) => [field, [...new Set(termsOf(text))].filter((term) => terms.has(term))] as const,
        );
        return { terms: Object.fromEntries(shared.filter(([, held]) => held.length > 0)) };
      },
    }));
  }
  return { rank, find: async (...query) => (await rank(...query)).map(({ skill }) => skill), prepare: async () => {} };
}

/** For each term, the documents that hold it and what it adds to each one's score. */
function indexOf(documents: string[][]): Map<string, { at: number; weight: number }[]> {
  const postings = new Map<string, { at: number; weight: number }[]>();
  for (const [at, terms] of documents.entries()) {
    for (const term of terms) {
      const list = postings.get(term) ?? postings.set(term, []).get(term)!;
      if (list.at(-1)?.at === at) list.at(-1)!.weight++;
      else list.push({ at, weight: 1 });
    }
  }
  const meanLength = documents.reduce((sum, terms) => sum + terms.length, 0) / documents.length;
  for (const list of postings.values()) {
    const rarity = Math.log(1 + (documents.length - list.length + 0.5) / (list.length + 0.5));
    for (const posting of list) {
      const [count, length] = [posting.weight, documents[posting.at]!.length / meanLength];
      posting.weight = (rarity * count * (K1 + 1)) / (count + K1 * (1 - B + B * length));
    }
  }
  return postings;
}

/** The places of the highest scores above zero, without sorting them all. A tie goes to the earlier one. */
function bestOf(scores: Float64Array, limit: number): number[] {
  const best: number[] = [];
  for (let at = 0, floor = 0; at < scores.length; at++) {
    if (scores[at]! <= floor) continue;
    best.splice(best.findLastIndex((other) => scores[other]! >= scores[at]!) + 1, 0, at);
    if (best.length > limit) best.pop();
    if (best.length === limit) floor = scores[best.at(-1)!] ?? Infinity;
  }
  return best;
}
