import { isNumber, rootsOf, termsOf } from "@skills/agent/internal";

/** A sparse vector. */
export interface Vector {
  ids: number[];
  weights: number[];
}

const ROOT_WEIGHT = 0.5;
/** Like a number, a day is a value that any intent may take. */
const DAYS = new Set(termsOf("today tonight tomorrow yesterday weekend 今天 今晚 明天 昨天 后天 周末"));

export function unit(entries: Iterable<[number, number]>): Vector {
  const all = [...entries];
  const length = Math.sqrt(all.reduce((sum, [, weight]) => sum + weight * weight, 0)) || 1;
  return { ids: all.map(([id]) => id), weights: all.map(([, weight]) => weight / length) };
}

export function sumOf(vectors: readonly Vector[]): Map<number, number> {
  const sum = new Map<number, number>();
  for (const { ids, weights } of vectors) ids.forEach((id, at) => sum.set(id, (sum.get(id) ?? 0) + weights[at]!));
  return sum;
}

/** Gives a function that adds a vector's dot product with each of these to `into`. */
export function dotsWith(vectors: readonly Vector[]): (vector: Vector, into: Float32Array) => void {
  const postings = new Map<number, Vector>();
  for (const [at, { ids, weights }] of vectors.entries()) {
    for (const [place, id] of ids.entries()) {
      const list = postings.get(id) ?? postings.set(id, { ids: [], weights: [] }).get(id)!;
      list.ids.push(at);
      list.weights.push(weights[place]!);
    }
  }
  return (vector, into) => {
    for (const [place, id] of vector.ids.entries()) {
      const { ids = [], weights = [] } = postings.get(id) ?? {};
      const weight = vector.weights[place]!;
      for (let at = 0; at < ids.length; at++) into[ids[at]!]! += weight * weights[at]!;
    }
  };
}

/** Weighs the terms of requests by how well they tell intents apart. */
export class Vocabulary {
  readonly #ids = new Map<string, number>();
  readonly #weights: number[] = [];

  constructor(texts: readonly string[]) {
    const counts = new Map<string, number>();
    for (const text of texts) for (const term of featuresOf(text).keys()) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count] of counts) {
      this.#ids.set(term, this.#weights.length);
      // A rare word is more often a name or a value than an intent, so rarity counts only up to a point.
      this.#weights.push(Math.log(1 + texts.length / (count + texts.length / 200)) * (count / (count + 1)));
    }
  }

  vectorOf(text: string): Vector {
    const entries: [number, number][] = [];
    for (const [term, weight] of featuresOf(text)) {
      const id = this.#ids.get(term);
      if (id !== undefined) entries.push([id, weight * this.#weights[id]!]);
    }
    return unit(entries);
  }

  idOf(term: string): number | undefined {
    return this.#ids.get(term);
  }
}

export const wordsOf = (text: string): string[] => termsOf(text).filter((term) => !isNumber(term) && !DAYS.has(term));

function featuresOf(text: string): Map<string, number> {
  const features = new Map<string, number>();
  for (const term of wordsOf(text)) {
    for (const root of rootsOf(term)) if (!features.has(root)) features.set(root, ROOT_WEIGHT);
    features.set(term, 1);
  }
  return features;
}
