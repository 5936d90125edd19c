import type { Fields } from "./fields.js";
import { kindOf } from "./kinds.js";
import { isNumber, pairsOf, rootsOf, termsOf } from "./terms.js";
import type { Field } from "./types.js";

/** The skills that hold a term, in rising order, and what it adds to each one's score. */
interface Postings {
  skills: number[];
  weights: number[];
  /** The skills that have it in their name. */
  named: number[];
  rarity: number;
  roots: Postings[];
}

export interface WordIndex {
  /** Each skill's score for the terms. */
  score(terms: readonly string[]): Float32Array;
  /** The share of the terms that the skill's text holds; with no skill given, that any skill's does. */
  coverage(terms: readonly string[], skill?: number): number;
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
/** What a pair of neighbouring words counts for, beside a word. */
const PAIR = 0.5;
/** The same for a root and for a number. */
const LESSER = 0.3;
/** What a skill gains when the request holds every word of its name. */
const WHOLE_NAME_BONUS = 0.5;

export function createWordIndex(catalogue: readonly Fields[]): WordIndex {
  const postings = countTerms(catalogue);
  const nameRarities = new Float32Array(catalogue.length);
  for (const list of postings.values()) {
    const { skills, weights, named } = list;
    list.rarity = Math.log(1 + (catalogue.length - skills.length + 0.5) / (skills.length + 0.5)) ** RARITY_POWER;
    for (let at = 0; at < weights.length; at++)
      weights[at] = (list.rarity * weights[at]!) / (weights[at]! + SATURATION);
    for (const skill of named) nameRarities[skill]! += list.rarity;
  }
  // A root or pair that so many skills hold adds next to nothing, and would take most of the time.
  const common = Math.max(100, catalogue.length / 10);
  const nameHits = new Float32Array(catalogue.length);

  function score(terms: readonly string[]): Float32Array {
    const scores = new Float32Array(catalogue.length);
    const hit: number[] = [];
    for (const [{ skills, weights, named, rarity }, strength] of strengthsOf(terms, postings)) {
      if (strength < 1 && skills.length > common) continue;
      for (let at = 0; at < skills.length; at++) scores[skills[at]!]! += strength * weights[at]!;
      for (const skill of named) {
        if (nameHits[skill] === 0) hit.push(skill);
        nameHits[skill]! += rarity;
      }
    }
    for (const skill of hit) {
      const share = nameHits[skill]! / nameRarities[skill]!;
      scores[skill]! *= 1 + WHOLE_NAME_BONUS * share * share;
      nameHits[skill] = 0;
    }
    return scores;
  }

  function coverage(terms: readonly string[], skill?: number): number {
    const held = terms.filter((term) => {
      const list = postings.get(term);
      return list && (skill === undefined || includes(list.skills, skill));
    });
    return held.length / (terms.length || 1);
  }
  return { score, coverage };
}

function includes(rising: number[], value: number): boolean {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rising[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return rising[low] === value;
}

/** The postings, with each weight still a count that allows for the field and its length. */
function countTerms(catalogue: readonly Fields[]): Map<string, Postings> {
  const postings = new Map<string, Postings>();
  function postingsOf(term: string, isPair = false): Postings {
    let list = postings.get(term);
    if (!list) {
      postings.set(term, (list = { skills: [], weights: [], named: [], rarity: 0, roots: [] }));
      if (!isPair)
        list.roots = rootsOf(term)
          .filter((root) => root !== term)
          .map((root) => postingsOf(root));
    }
    return list;
  }
  const columns = Object.entries(FIELDS).map(([field, settings]) => {
    const texts = catalogue.map((fields) => termsOf(fields[field as Field]));
    const lengths = texts.map(({ length }) => length).filter(Boolean);
    return { field, ...settings, texts, meanLength: lengths.reduce((sum, length) => sum + length, 0) / lengths.length };
  });
  for (let skill = 0; skill < catalogue.length; skill++) {
    for (const { field, weight, lengthPenalty, texts, meanLength } of columns) {
      const terms = texts[skill]!;
      const count = weight / (1 - lengthPenalty + (lengthPenalty * terms.length) / meanLength);
      for (const term of terms) {
        const list = postingsOf(term);
        add(list, skill, count);
        for (const root of list.roots) add(root, skill, count);
        if (field === "name" && list.named.at(-1) !== skill) list.named.push(skill);
      }
      for (const pair of pairsOf(terms)) add(postingsOf(pair, true), skill, count);
    }
  }
  return postings;
}

function add({ skills, weights }: Postings, skill: number, count: number): void {
  if (skills.at(-1) === skill) weights[weights.length - 1]! += count;
  else {
    skills.push(skill);
    weights.push(count);
  }
}

/** The postings that a request's terms reach, and how much each counts. */
function strengthsOf(terms: readonly string[], postings: Map<string, Postings>): Map<Postings, number> {
  const strengths = new Map<Postings, number>();
  function reach(list: Postings | undefined, strength: number): void {
    // Each repeat adds less than the one before.
    if (!list) return;
    const before = strengths.get(list);
    strengths.set(list, before ? Math.cbrt(before * before * before + strength * strength * strength) : strength);
  }
  for (const term of terms) {
    const list = postings.get(term);
    reach(list, isNumber(term) ? LESSER : 1);
    for (const root of list?.roots ?? rootsOf(term).map((key) => postings.get(key))) reach(root, LESSER);
    reach(postings.get(kindOf(term) ?? ""), 1);
  }
  for (const pair of pairsOf(terms)) reach(postings.get(pair), PAIR);
  return strengths;
}
