import { stemmer } from "stemmer";
import { splitUrls } from "../urls.js";

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
/** A word of two halves that people also write as one: YouTube, MySQL, iPhone, e-mail, Wi-Fi. */
const COMPOUND =
  /(?<![A-Za-z-])(?:[A-Za-z]?[a-z][a-z]{0,18}[A-Z](?:[a-z]+|[A-Z]*)|[A-Za-z]{1,20}-[A-Za-z]+)(?![A-Za-z-])/g;
const ADDRESS = /(?<![\w.+-])[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
/** The accents of Latin letters, and invisible characters such as the soft hyphen. */
const UNSPOKEN = /(?<=[a-z])[\u0300-\u036f]+|[\u00ad\u200b\u2060\ufeff]/gi;
const MAY_BE_UNSPOKEN = /[\u00ad-\u036f\u1e00-\u1eff\u200b\u2060\ufeff]/;
const FUNCTION_WORDS = new Set(
  `a an the and or but if of to in on at by for from with as about into through during within without upon via per
  is am are was were be been being do does did have has had having can could would should will shall may might must
  i me my mine myself we us our you your yourself he him his she her it its they them their this that these those
  there here what which how who whom whose why when where while because whether so than then also too very just
  any some such each both either other another not no nor want need please kindly hi hello hey thank thanks s t m d ll re ve don`.split(
    /\s+/,
  ),
);
const ASCII = scriptOf({ cjk: "[]", letter: "[a-z]", digit: "\\d", lower: "[a-z]", upper: "[A-Z]" });
let unicode: Script | undefined;
const MOST_REMEMBERED = 50_000;
const LONGEST_WORD = 40;
const stems = new Map<string, string>();

interface Script {
  words: RegExp;
  hump: RegExp;
  allCjk: RegExp;
}

function scriptOf(classes: Record<"cjk" | "letter" | "digit" | "lower" | "upper", string>): Script {
  const { cjk, letter, digit, lower, upper } = classes;
  return {
    words: new RegExp(`(${cjk}+)|${letter}+|${digit}+`, "gv"),
    hump: new RegExp(`(${lower}(?=${upper})|${upper}(?=${upper}${lower}{2}))`, "gv"),
    allCjk: new RegExp(`^${cjk}+$`, "v"),
  };
}

/** Unicode's classes take milliseconds to build and are slower to match, and most English has no need of them. */
function scriptFor(text: string): Script {
  if (/^[\s -~]*$/.test(text)) return ASCII;
  return (unicode ??= scriptOf({
    cjk: `[${CJK}]`,
    letter: String.raw`[[\p{L}\p{M}]--[${CJK}]]`,
    digit: String.raw`\p{N}`,
    lower: String.raw`\p{Ll}`,
    upper: String.raw`\p{Lu}`,
  }));
}

/** A name such as `getUser_id` or `PDFReader`, with spaces between its words. */
export function spaced(text: string): string {
  return text.replace(scriptFor(text).hump, "$1 ").replaceAll("_", " ");
}

/** English stems, numbers and Chinese bigrams, in order. Case, width and accents do not matter. `words` collects how each was written. */
export function termsOf(text: string, words?: Map<string, string>): string[] {
  const plain = spaced(plainOf(text)).toLowerCase();
  const terms: string[] = [];
  const pattern = scriptFor(plain).words;
  pattern.lastIndex = 0;
  for (let found = pattern.exec(plain); found; found = pattern.exec(plain)) {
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

/** The terms of the compound words, each taken whole. `termsOf` gives their halves. */
export function compoundsOf(text: string, words?: Map<string, string>): string[] {
  if (!/[a-z][A-Z]|-/.test(text)) return [];
  return (plainOf(text).match(COMPOUND) ?? [])
    .filter((word) => word.length <= LONGEST_WORD)
    .map((word) => {
      const term = stemOf(word.replace("-", "").toLowerCase());
      words?.set(term, word.toLowerCase());
      return term;
    });
}

/** A URL or a mail address says what kind of thing is at hand, but its spelling does not. */
function plainOf(given: string): string {
  let text = given.includes("://") ? splitUrls(given).text : given;
  if (MAY_BE_UNSPOKEN.test(text)) text = text.normalize("NFD").replace(UNSPOKEN, "");
  text = text.normalize("NFKC");
  return text.includes("@") ? text.replace(ADDRESS, " email ") : text;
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

const ROOT_LENGTH = 4;

/** Looser forms of a term: a word's first letters, which join "finance" to "financial", or a bigram's characters. */
export function rootsOf(term: string): string[] {
  if (!isSpelt(term) && scriptFor(term).allCjk.test(term)) return [...term].filter((character) => character !== term);
  return term.length >= ROOT_LENGTH && !isNumber(term) ? [`${term.slice(0, ROOT_LENGTH)}-`] : [];
}

export function isNumber(term: string): boolean {
  return term.charCodeAt(0) <= 0x39;
}

/** The alphabets come after the digits and before the scripts of East Asia. */
export function isSpelt(term: string): boolean {
  return !isNumber(term) && term.charCodeAt(0) < 0x1100;
}
