import { fold } from "./fold.js";
import { FILLER, KIND, RECENT } from "./vocabulary.js";

/** The scripts in which a word may start or end without a space. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const SPACED = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const RUNS = new RegExp(`([${UNSPACED}]+)|${SPACED}+(?:\\+\\+|#(?!${SPACED}))?`, "gu");
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
/** Taken out before the segmenter runs, which would split some of them. */
const KNOWN = new RegExp(
  `(${[...FILLER, ...RECENT, ...KIND]
    .filter((word) => word.length > 1 && HAS_UNSPACED.test(word))
    .toSorted((one, other) => other.length - one.length)
    .join("|")})`,
);

export const isUnspaced = (text: string): boolean => HAS_UNSPACED.test(text);

export interface Word {
  /** Folded. */
  text: string;
  /** It has a capital, and does not open the query. */
  isCapitalised: boolean;
}

/** The words of a query, without endings such as the 's of "week's". */
export function wordsOf(query: string): Word[] {
  const plain = query
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/(?<=\p{L})['’](?:s|t|d|m|re|ve|ll)\b/giu, "");
  return [...plain.matchAll(RUNS)].flatMap(({ 0: run, 1: unspaced, index }) =>
    (unspaced ? segment(fold(run)) : [fold(run)])
      .filter(Boolean)
      .map((text) => ({ text, isCapitalised: index > 0 && /\p{Lu}/u.test(run) })),
  );
}

function segment(run: string): string[] {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  return run.split(KNOWN).flatMap((part, at) => {
    if (at % 2 === 1) return part;
    // The segmenter spells out a name that it does not know, one character at a time.
    const words: string[] = [];
    let isSpelling = false;
    for (const { segment: word } of segmenter.segment(part)) {
      const isLone = word.length === 1 && !FILLER.has(word);
      words.push(isLone && isSpelling ? words.pop() + word : word);
      isSpelling = isLone;
    }
    return words;
  });
}
