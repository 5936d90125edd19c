import type { Fields } from "./fields.js";
import { compoundsOf, isSpelt, rootsOf, termsOf } from "./terms.js";
import type { Field } from "./types.js";

/** The skills that hold a term, in rising order, and what it adds to each one's score. */
export interface Postings {
  id: number;
  skills: number[];
  weights: number[];
  rarity: number;
  /** The skills that have the term in their name. */
  named?: number[];
  roots?: Postings[];
}

export interface Vocabulary {
  terms: Map<string, Postings>;
  /** Each two neighbouring words, by `pairKey`. Chinese bigrams are pairs already. */
  pairs: Map<number, Postings>;
}

/** BM25F: what an occurrence counts for in each field, and how much the field's length is held against it. */
const FIELDS: Record<Field, { weight: number; lengthPenalty: number }> = {
  name: { weight: 2, lengthPenalty: 0.5 },
  description: { weight: 1, lengthPenalty: 0.5 },
  tags: { weight: 1.5, lengthPenalty: 0.5 },
  examples: { weight: 1, lengthPenalty: 0.5 },
  parameters: { weight: 0.7, lengthPenalty: 0.75 },
};
/** How slowly repeats in a skill's text stop counting. */
const SATURATION = 1.6;
/** Above 1, it favours rare terms more than BM25 does, as a request is mostly filler. */
const RARITY_POWER = 1.2;

export function vocabularyOf(catalogue: readonly Fields[]): Vocabulary {
  const vocabulary = count(catalogue);
  for (const list of [...vocabulary.terms.values(), ...vocabulary.pairs.values()]) {
    const { skills, weights } = list;
    list.rarity = Math.log(1 + (catalogue.length - skills.length + 0.5) / (skills.length + 0.5)) ** RARITY_POWER;
    for (let at = 0; at < weights.length; at++)
      weights[at] = (list.rarity * weights[at]!) / (weights[at]! + SATURATION);
  }
  return vocabulary;
}

/** A number of its own for each two terms, in either order. Joining their texts would take much longer. */
export function pairKey(a: Postings, b: Postings): number {
  const high = Math.max(a.id, b.id);
  return (high * (high + 1)) / 2 + Math.min(a.id, b.id);
}

/** Each weight is still a count, which allows for the field and its length. */
function count(catalogue: readonly Fields[]): Vocabulary {
  const { terms, pairs }: Vocabulary = { terms: new Map(), pairs: new Map() };
  const columns = Object.entries(FIELDS).map(([field, settings]) => {
    const texts = catalogue.map((fields) => termsOf(fields[field as Field]));
    const lengths = texts.map(({ length }) => length).filter(Boolean);
    return { field, ...settings, texts, meanLength: lengths.reduce((sum, length) => sum + length, 0) / lengths.length };
  });
  for (let skill = 0; skill < catalogue.length; skill++) {
    for (const { field, weight, lengthPenalty, texts, meanLength } of columns) {
      const amount = weight / (1 - lengthPenalty + (lengthPenalty * texts[skill]!.length) / meanLength);
      let previous: Postings | undefined;
      for (const term of texts[skill]!) {
        const list = entry(terms, term);
        add(list, skill, amount);
        for (const root of (list.roots ??= rootsOf(term).map((key) => entry(terms, key)))) add(root, skill, amount);
        if (field === "name" && list.named?.at(-1) !== skill) (list.named ??= []).push(skill);
        const word = isSpelt(term) ? list : undefined;
        if (previous && word) add(entry(pairs, pairKey(previous, word)), skill, amount);
        previous = word;
      }
      for (const term of compoundsOf(catalogue[skill]![field as Field])) add(entry(terms, term), skill, amount);
    }
  }
  return { terms, pairs };
}

function entry<Key>(map: Map<Key, Postings>, key: Key): Postings {
  let list = map.get(key);
  if (!list)
    map.set(key, (list = { id: map.size, skills: [], weights: [], rarity: 0, named: undefined, roots: undefined }));
  return list;
}

function add(list: Postings, skill: number, amount: number): void {
  const last = list.skills.length - 1;
  // Most terms are in one skill, and a first push would reserve room for many.
  if (last < 0) [list.skills, list.weights] = [[skill], [amount]];
  else if (list.skills[last] === skill) list.weights[last]! += amount;
  else {
    list.skills.push(skill);
    list.weights.push(amount);
  }
}
