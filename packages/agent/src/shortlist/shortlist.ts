import type { JsonSchema } from "@skills/core";
import { termsOf } from "./terms.js";

/** All that ranking reads of a skill. */
export interface Findable {
  name: string;
  description: string;
  inputs?: JsonSchema;
  tags?: readonly string[];
  examples?: readonly string[];
}

export interface Match<T> {
  skill: T;
  score: number;
  /** The share of the request's terms that the skill's text holds, from 0 to 1. */
  coverage: number;
}

export interface Shortlist<T> {
  /** The skills that share a term with the request, best first. */
  find(request: string, limit?: number): Promise<T[]>;
  rank(request: string, limit?: number): Promise<Match<T>[]>;
}

// BM25's usual constants: how fast repeats stop counting, and how much a long text is held against a skill.
const K1 = 1.2;
const B = 0.75;
/** Words about when not to use a skill must not attract the very requests that they name. */
const WHEN_NOT = /\b(do not|don['’]t|never) use\b[^.]*|(不要|不应|不可|不能|请勿|不适合?|不)用[于来在][^。]*/gi;

/** Ranks skills for a request with BM25. It calls no model. */
export function createShortlist<T extends Findable>(skills: readonly T[]): Shortlist<T> {
  const postings = indexOf(skills.map((skill) => termsOf(textOf(skill))));

  async function rank(request: string, limit = 10): Promise<Match<T>[]> {
    const terms = new Set(termsOf(request));
    const [scores, hits] = [new Float64Array(skills.length), new Uint32Array(skills.length)];
    for (const term of terms) {
      for (const { at, weight } of postings.get(term) ?? []) {
        scores[at]! += weight;
        hits[at]!++;
      }
    }
    return bestOf(scores, limit).map((at) => ({
      skill: skills[at]!,
      score: scores[at]!,
      coverage: hits[at]! / terms.size,
    }));
  }
  return { rank, find: async (request, limit) => (await rank(request, limit)).map(({ skill }) => skill) };
}

function textOf({ name, description, inputs, tags = [], examples = [] }: Findable): string {
  const parameters = Object.entries(inputs?.properties ?? {}).flatMap(([key, schema]) => {
    const { description: meaning = "", enum: values = [] } = Object(schema);
    return [key, meaning, values].flat();
  });
  return [name, description.replace(WHEN_NOT, ""), ...tags, ...examples, ...parameters].join("\n");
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
