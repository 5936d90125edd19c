import { UNSPACED } from "./characters.js";
import { isStopWord } from "./stop-words.js";

const SEGMENTER = new Intl.Segmenter("en", { granularity: "word" });

export interface Word {
  text: string;
  /** The same for the word's singular, plural and possessive, in either case. */
  key: string;
  start: number;
  end: number;
  /** False for stop words, numbers and punctuation. */
  meaningful: boolean;
}

/**
 * The words and punctuation of a sentence. Hyphenated parts, as in `e-bike` or `F-16`, are one word.
 * Node 20 segments in quadratic time, so never pass it text of unbounded length.
 */
export function wordsOf(sentence: string): Word[] {
  const joinable = sentence.replace(/(?<=[A-Za-z\d])-(?=[A-Za-z\d])/g, "_");
  return Array.from(SEGMENTER.segment(joinable), ({ segment, index }) => {
    const text = sentence.slice(index, index + segment.length);
    const base = text.toLowerCase().replace(/['’]s$/, "");
    // With its capital, "New" is usually part of a name.
    const isCommon = isStopWord(base) && text !== "New";
    const meaningful = /\p{L}/u.test(base) && !isCommon && (base.length > 1 || UNSPACED.test(base));
    return {
      text,
      key: base.replace(/(?<=..)ies$/, "y").replace(/(?<=..[^su])s$/, ""),
      start: index,
      end: index + text.length,
      meaningful,
    };
  }).filter(({ text }) => text.trim());
}

export function termsOf(words: readonly Word[]): Set<string> {
  return new Set(words.filter(({ meaningful }) => meaningful).map(({ key }) => key));
}
