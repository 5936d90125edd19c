import type { Fields } from "./fields.js";
import { kindOf } from "./kinds.js";
import { pairKey, type Postings, type Vocabulary, vocabularyOf } from "./postings.js";
import { isNumber, isSpelt, rootsOf } from "./terms.js";

export interface WordIndex {
  knows(term: string): boolean;
  /** Writes each skill's score for the terms into `scores`, which must hold zeros. */
  score(terms: readonly string[], scores: Float64Array): void;
  /** Gives the share of the terms that a skill's text holds; with no skill given, that any skill's does. */
  coverageOf(terms: readonly string[]): (skill?: number) => number;
}

/** What a pair of neighbouring words counts for, beside a word. */
const PAIR = 0.5;
/** The same for a root and for a number. */
const LESSER = 0.3;
/** What a skill gains when the request holds every word of its name. */
const WHOLE_NAME_BONUS = 0.5;

export function createWordIndex(catalogue: readonly Fields[]): WordIndex {
  const vocabulary = vocabularyOf(catalogue);
  const [nameRarities, nameHits] = [new Float64Array(catalogue.length), new Float64Array(catalogue.length)];
  for (const { named = [], rarity } of vocabulary.terms.values())
    for (const skill of named) nameRarities[skill]! += rarity;
  // A root or pair that so many skills hold adds next to nothing, and would take most of the time.
  const common = Math.max(100, catalogue.length / 10);

  function score(terms: readonly string[], scores: Float64Array): void {
    const strengths = strengthsOf(terms, vocabulary);
    strengths.forEach((strength, { skills, weights, named, rarity }) => {
      if (strength < 1 && skills.length > common) return;
      for (let at = 0; at < skills.length; at++) scores[skills[at]!]! += strength * weights[at]!;
      if (named) for (let at = 0; at < named.length; at++) nameHits[named[at]!]! += rarity;
    });
    for (const { named } of strengths.keys()) {
      for (let at = 0; named && at < named.length; at++) {
        const skill = named[at]!;
        const share = nameHits[skill]! / nameRarities[skill]!;
        scores[skill]! *= 1 + WHOLE_NAME_BONUS * share * share;
        nameHits[skill] = 0;
      }
    }
  }

  function coverageOf(terms: readonly string[]): (skill?: number) => number {
    const known = terms.map((term) => vocabulary.terms.get(term)).filter((list) => list !== undefined);
    return (skill) =>
      (skill === undefined ? known : known.filter(({ skills }) => includes(skills, skill))).length /
      (terms.length || 1);
  }
  return { score, coverageOf, knows: (term) => vocabulary.terms.has(term) };
}

/** The postings that a request's terms reach, and how much each counts. */
function strengthsOf(asked: readonly string[], { terms, pairs }: Vocabulary): Map<Postings, number> {
  const strengths = new Map<Postings, number>();
  function reach(list: Postings | undefined, strength: number): void {
    if (!list) return;
    const before = strengths.get(list);
    // Each repeat adds less than the one before.
    strengths.set(list, before ? Math.cbrt(before * before * before + strength * strength * strength) : strength);
  }
  let previous: Postings | undefined;
  for (const term of asked) {
    const [list, kind] = [terms.get(term), kindOf(term)];
    reach(list, isNumber(term) ? LESSER : 1);
    if (kind) reach(terms.get(kind), 1);
    for (const root of list?.roots ?? rootsOf(term).map((key) => terms.get(key))) reach(root, LESSER);
    const word = isSpelt(term) ? list : undefined;
    if (previous && word) reach(pairs.get(pairKey(previous, word)), PAIR);
    previous = word;
  }
  return strengths;
}

function includes(rising: number[], value: number): boolean {
  let low = 0;
  for (let high = rising.length; low < high;) {
    const middle = (low + high) >> 1;
    if (rising[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return rising[low] === value;
}
