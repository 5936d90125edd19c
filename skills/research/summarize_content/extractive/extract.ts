import { type Article, POINTS } from "../article.js";
import type { Digest } from "../digest.js";
import { breakPoint, readingLength } from "../text/characters.js";
import { askQuestions } from "./questions.js";
import { best, type Candidate, pickPoints, scoreSentences } from "./rank.js";
import { LONGEST_SENTENCE } from "./readability.js";

/** A digest made of the article's own sentences. */
export function extractDigest(article: Article): Digest {
  const candidates = scoreSentences(article);
  const lead = best(candidates, ({ leadScore }) => leadScore);
  const points = pickPoints(candidates, lead, POINTS);
  return {
    summary: oneLine(lead),
    key_points: points.map(oneLine),
    questions: askQuestions(article, candidates, [lead, ...points]),
  };
}

function oneLine({ text }: Candidate): string {
  const end = breakPoint(text, Math.floor((LONGEST_SENTENCE * text.length) / readingLength(text)));
  return end < text.length ? `${text.slice(0, end).replace(/[\s,;，；、]+$/, "")}…` : text;
}
