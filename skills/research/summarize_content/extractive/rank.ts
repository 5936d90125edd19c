import type { Article } from "../article.js";
import { ENDS_SENTENCE } from "../text/characters.js";
import { mentioning } from "../text/excerpt.js";
import { termsOf, type Word, wordsOf } from "../text/words.js";
import { readability, standAlone } from "./readability.js";

export interface Candidate {
  text: string;
  words: Word[];
  terms: Set<string>;
  /** Its place among the sentences. */
  at: number;
  /** How well it would do as a key point. */
  score: number;
  /** How well it would do as the whole summary, which asks more of its place and its likeness to the title. */
  leadScore: number;
}

/** Two sentences that share this much of the shorter one's terms say the same thing. */
const SAME_POINT = 0.6;

export function scoreSentences({ sentences, title, keywords }: Article): Candidate[] {
  const parsed = sentences.map(({ text: raw, opensParagraph }) => {
    const text = standAlone(raw);
    const words = wordsOf(text);
    return { text, words, terms: termsOf(words), opensParagraph };
  });
  const centralities = centralityOf(parsed.map(({ terms }) => terms));
  const titleTerms = termsOf(wordsOf(title));
  const mentions = keywords.map(mentioning);

  const isPunctuated = parsed.filter(({ text }) => ENDS_SENTENCE.test(text)).length > parsed.length / 4;

  let proseBefore = 0;
  return parsed.map(({ opensParagraph, ...sentence }, at) => {
    const { text, terms } = sentence;
    const reads = readability(text, isPunctuated);
    const likeTitle = shared(terms, titleTerms) / Math.max(3, titleTerms.size);
    const earliness = 1 / (1 + proseBefore / 1.5);
    const wanted = mentions.some((mention) => mention(text)) ? 1 : 0;
    const worth = 0.1 + centralities[at]!;
    // Bylines and captions above the first paragraph do not push it down the page.
    if (reads > 0.1) proseBefore++;
    return {
      ...sentence,
      at,
      score: reads * (worth + 0.3 * likeTitle + 0.4 * Math.sqrt(earliness) + (opensParagraph ? 0.15 : 0) + wanted),
      leadScore: reads * (worth + 1.2 * likeTitle + 1.5 * earliness),
    };
  });
}

/** The best `count` sentences that repeat neither `lead` nor each other, in the text's order. */
export function pickPoints(candidates: readonly Candidate[], lead: Candidate, count: number): Candidate[] {
  if (candidates.length <= count) return [...candidates];
  const picked = [lead];
  while (picked.length <= count) {
    const rest = candidates.filter((candidate) => !picked.includes(candidate));
    picked.push(best(rest, (candidate) => candidate.score * novelty(candidate, picked)));
  }
  return picked.slice(1).sort((a, b) => a.at - b.at);
}

/** `items` must not be empty. */
export function best<T>(items: readonly T[], valueOf: (item: T) => number): T {
  const values = items.map(valueOf);
  return items[values.indexOf(Math.max(...values))]!;
}

/** From 0 to 1: how much of each sentence's vocabulary the other sentences use too. */
function centralityOf(sentences: readonly Set<string>[]): number[] {
  const uses = new Map<string, number>();
  for (const terms of sentences) for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + 1);
  const raw = sentences.map((terms) => {
    const total = [...terms].reduce((sum, term) => sum + Math.log(uses.get(term)!), 0);
    return total / Math.sqrt(terms.size + 4);
  });
  const top = Math.max(...raw) || 1;
  return raw.map((value) => value / top);
}

function novelty({ terms }: Candidate, picked: readonly Candidate[]): number {
  const overlaps = picked.map((other) => shared(terms, other.terms) / (Math.min(terms.size, other.terms.size) || 1));
  const overlap = Math.max(...overlaps);
  return overlap >= SAME_POINT ? 0.05 : 1 - overlap;
}

function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((term) => b.has(term)).length;
}
