import { redact } from "@skills/core";
import { clip } from "@skills/core/internal";
import type { LoggedRequest } from "./requests.js";
import { sumOf, type Vocabulary, wordsOf } from "./vectors.js";

const LABEL_WORDS = 4;
const SAMPLES = 3;

/** A group's most typical requests, and the words that they most share with the rest of it. */
export function describe(
  members: readonly LoggedRequest[],
  vocabulary: Vocabulary,
): { label: string; samples: string[] } {
  const texts = members.map(({ text }) => redact(text));
  const vectors = texts.map((text) => vocabulary.vectorOf(text));
  const centre = sumOf(vectors);
  const closeness = vectors.map(({ ids, weights }) =>
    ids.reduce((sum, id, at) => sum + weights[at]! * centre.get(id)!, 0),
  );
  const typical = [...texts.keys()].sort((a, b) => closeness[b]! - closeness[a]!).slice(0, SAMPLES);
  const samples = typical.map((at) => clip(texts[at]!, 200));

  const words = new Map<string, { word: string; weight: number }>();
  const prose = samples
    .join("\n")
    .replace(/https?:\/\/[!-~]+/g, " url ")
    .replace(/[\w.+-]+@[\w.-]+/g, " email ");
  for (const { segment } of (segmenter ??= new Intl.Segmenter("zh", { granularity: "word" })).segment(prose)) {
    const terms = wordsOf(segment);
    const weight = terms.reduce((sum, term) => sum + (centre.get(vocabulary.idOf(term) ?? -1) ?? 0), 0) / terms.length;
    if (weight > 0 && !words.has(terms.join())) words.set(terms.join(), { word: segment.toLowerCase(), weight });
  }
  const best = [...words.values()].sort((a, b) => b.weight - a.weight).slice(0, LABEL_WORDS);
  const shared = best.filter(({ weight }) => weight >= best[0]!.weight / 2);
  return { label: shared.map(({ word }) => word).join(", ") || clip(samples[0]!, 30), samples };
}

let segmenter: Intl.Segmenter | undefined;
