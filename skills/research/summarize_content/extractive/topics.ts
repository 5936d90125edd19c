// What a text is about, as phrases that can stand in a question.
import type { Article } from "../article.js";
import { UNSPACED } from "../text/characters.js";
import { termsOf, type Word, wordsOf } from "../text/words.js";
import { englishNoun } from "./english-noun.js";
import type { Candidate } from "./rank.js";

export interface Topic {
  /** In English it is a noun phrase, with `the` where it needs one. */
  text: string;
  keys: string[];
  count: number;
}

interface Phrase {
  keys: string[];
  count: number;
  /** Each wording that stood where a noun does, once for every time. */
  wordings: string[];
}

const MOST_WORDS = 4;
/** A topic that weighs less than this share of the best is a passing mention. */
const LEAST_WEIGHT = 0.1;

/** Best first, with no word in two of them. */
export function findTopics(candidates: readonly Candidate[], { title, language, keywords }: Article): Topic[] {
  const favoured = termsOf(wordsOf([title, ...keywords].join(" ")));
  const leading = new Set(candidates.slice(0, 3).flatMap(({ terms }) => [...terms]));
  const ranked = collectPhrases(candidates, language === "en")
    .filter(({ wordings }) => wordings.length > 0)
    .map(({ keys, count, wordings }) => {
      const text = commonest(wordings);
      const share = (terms: Set<string>): number => keys.filter((key) => terms.has(key)).length / keys.length;
      const weight =
        Math.log(count + 0.3) *
        specificity(text, keys, share(favoured) > 0) *
        (1 + 1.5 * share(favoured) + share(leading) / 2);
      return { text, keys, count, weight };
    })
    .sort((a, b) => b.weight - a.weight);

  const used = new Set<string>();
  const topics: Topic[] = [];
  for (const topic of ranked) {
    if (topic.weight < ranked[0]!.weight * LEAST_WEIGHT) break;
    if (topic.keys.some((key) => used.has(key))) continue;
    const fuller = fullerForm(topic, ranked);
    topics.push({ ...topic, text: fuller.text });
    for (const key of fuller.keys) used.add(key);
  }
  return topics;
}

/** A text says `the scheme` or `Okafor` once it has said `the rental scheme` or `Ada Okafor`; a question must not. */
function fullerForm(topic: Topic, ranked: readonly Topic[]): Topic {
  if (topic.keys.length > 1 || UNSPACED.test(topic.text)) return topic;
  const endsAlike = ranked.filter(({ keys }) => keys.length > 1 && keys.at(-1) === topic.keys[0]);
  const fuller = /^\p{Lu}/u.test(topic.text)
    ? endsAlike.find(({ text }) => /^\p{Lu}\S*(?<!ing|s) \S+$/u.test(text))
    : endsAlike.find(({ count }) => count > 1);
  return fuller ?? topic;
}

function collectPhrases(candidates: readonly Candidate[], isEnglish: boolean): Phrase[] {
  const phrases = new Map<string, Phrase>();
  for (const { text, words } of candidates) {
    for (const [start, end] of runsOf(words)) {
      const span = words.slice(start, end);
      const keys = span.map(({ key }) => key);
      const phrase = phrases.get(keys.join(" ")) ?? { keys, count: 0, wordings: [] };
      phrases.set(keys.join(" "), phrase);
      phrase.count++;
      const written = text.slice(span[0]!.start, span.at(-1)!.end);
      const wording = isEnglish ? englishNoun(words, start, end) : plainNoun(written);
      if (wording) phrase.wordings.push(wording);
    }
  }
  return [...phrases.values()];
}

function* runsOf(words: readonly Word[]): Generator<[start: number, end: number]> {
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= start + MOST_WORDS && words[end - 1]?.meaningful; end++) yield [start, end];
  }
}

/** Without stop words for a language, its short words are taken for them. */
function plainNoun(written: string): string | undefined {
  if (UNSPACED.test(written)) return written.length > 1 && !written.includes(" ") ? written : undefined;
  const words = written.split(" ");
  const shortest = /\p{sc=Hangul}/u.test(written) ? 2 : 5;
  return words.length <= 2 && words.every((word) => word.length >= shortest) ? written : undefined;
}

/** A compound or a name says more than one common word does. */
function specificity(text: string, keys: readonly string[], isInTitle: boolean): number {
  if (UNSPACED.test(text)) return Math.min(text.length, 5) - 1;
  if (keys.length > 1) return 2.2;
  if (/\p{Lu}/u.test(text)) return 1.1;
  return isInTitle ? 0.5 : 0.2;
}

function commonest(values: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]![0];
}
