import { stemmer } from "stemmer";
import { splitUrls } from "../urls.js";

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const WORDS = new RegExp(String.raw`([${CJK}]+)|[[\p{L}\p{M}]--[${CJK}]]+|\p{N}+`, "gv");
const HUMP = /(\p{Ll}(?=\p{Lu})|\p{Lu}(?=\p{Lu}\p{Ll}{2}))/gu;
const FUNCTION_WORDS = new Set(
  `a an the and or but if of to in on at by for from with as about into through during within without upon via per
  is am are was were be been being do does did have has had having can could would should will shall may might must
  i me my mine myself we us our you your yourself he him his she her it its they them their this that these those
  there here what which how who whom whose why when where while because whether so than then also too very just
  any some such each both either other another not no nor want need please kindly hi hello hey thank thanks s t m d ll re ve don`.split(
    /\s+/,
  ),
);
const MOST_REMEMBERED = 50_000;
const LONGEST_WORD = 40;
const stems = new Map<string, string>();

/** A name such as `getUser_id` or `PDFReader`, with spaces between its words. */
export function spaced(text: string): string {
  return text.replace(HUMP, "$1 ").replaceAll("_", " ");
}

/** English stems, numbers and Chinese bigrams, in order. Case and width do not matter. `words` collects how each was written. */
export function termsOf(text: string, words?: Map<string, string>): string[] {
  const plain = spaced((text.includes("://") ? splitUrls(text).text : text).normalize("NFKC")).toLowerCase();
  const terms: string[] = [];
  WORDS.lastIndex = 0;
  for (let found = WORDS.exec(plain); found; found = WORDS.exec(plain)) {
    const [word, run] = found;
    if (run) {
      const characters = [...run];
      if (characters.length === 1) terms.push(run);
      for (let at = 1; at < characters.length; at++) terms.push(characters[at - 1]! + characters[at]!);
    } else if (word.length <= LONGEST_WORD && !FUNCTION_WORDS.has(word)) {
      terms.push(stemOf(word));
      words?.set(terms.at(-1)!, word);
    }
  }
  return terms;
}

/** Stemming would take most of the time of indexing, and a catalogue has few distinct words. */
function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size === MOST_REMEMBERED) stems.clear();
    // Porter's rules take "news" for the plural of "new".
    stems.set(word, (stem = word === "news" ? word : stemmer(word)));
  }
  return stem;
}

const ALL_CJK = new RegExp(`^[${CJK}]+$`, "u");
const ROOT_LENGTH = 4;

/** Looser forms of a term: a word's first letters, which join "finance" to "financial", or a bigram's characters. */
export function rootsOf(term: string): string[] {
  if (!isSpelt(term) && ALL_CJK.test(term)) return [...term].filter((character) => character !== term);
  return term.length >= ROOT_LENGTH && !isNumber(term) ? [`${term.slice(0, ROOT_LENGTH)}-`] : [];
}

export function isNumber(term: string): boolean {
  return term.charCodeAt(0) <= 0x39;
}

/** The alphabets come after the digits and before the scripts of East Asia. */
export function isSpelt(term: string): boolean {
  return !isNumber(term) && term.charCodeAt(0) < 0x1100;
}
