import { stemmer } from "stemmer";
import { isUnspaced, UNSPACED } from "./words.js";

/** Gives the offsets of the first matches in a folded text. */
export type Finder = (text: string) => number[];

/** Enough to rank a file and choose its passage. */
const MAX_OFFSETS = 200;
/** What may stand for a space: a line break, Markdown's emphasis, or the joints of a file name. */
const GAP = "[\\s_*`/\\\\-]*";
const PUNCTUATED_GAP = String.raw`[^\p{L}\p{N}]*`;
const PHRASE_PARTS = /([\p{L}\p{N}\p{M}]+(?:\+\+|#)?)/u;
const LETTER = new RegExp(String.raw`(?![${UNSPACED}])\p{L}`, "u");

const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
/** A PDF may break a line or leave a space between any two characters of Chinese text. */
const loosely = (text: string): string => [...text].map(escape).join("\\s*");

/** The word in any of its English forms. */
export function wordFinder(word: string): Finder {
  if (!/^[a-z]{3,}$/.test(word)) return finder(isUnspaced(word) ? loosely(word) : escape(word), isWhole);
  const stem = stemmer(word);
  // A stem's last letter may be in no form of the word, or only in some: "policy" gives "polici", "making" "make".
  const start = stem.length > 3 ? stem.slice(0, stem.endsWith("bl") ? -2 : -1) : stem.slice(0, 2);
  const stems = new Map<string, string>();
  const stemOf = (form: string) => stems.get(form) ?? stems.set(form, stemmer(form)).get(form);
  return finder(
    `${word.startsWith(start) ? start : `(?:${start}|${word})`}[a-z]*`,
    (text, from, to) => isWhole(text, from, to) && stemOf(text.slice(from, to)) === stem,
  );
}

/** Any of the folded phrases, word for word. Spacing and the kind of punctuation may differ. */
export function phraseFinder(...phrases: string[]): Finder {
  return finder(phrases.map(phraseSource).join("|"), isWhole);
}

/** The folded text anywhere, even inside a word. */
export function fragmentFinder(fragment: string): Finder {
  return finder(fragment.split(/\s+/).map(escape).join("\\s*"), () => true);
}

function phraseSource(phrase: string): string {
  const parts = phrase.split(PHRASE_PARTS).slice(1, -1);
  if (parts.length === 0) return escape(phrase);
  const spell = isUnspaced(phrase) ? loosely : escape;
  return parts.map((part, at) => (at % 2 === 0 ? spell(part) : part.trim() ? PUNCTUATED_GAP : GAP)).join("");
}

function finder(source: string, accepts: (text: string, from: number, to: number) => boolean): Finder {
  const pattern = new RegExp(source, source.includes("\\p{") ? "gu" : "g");
  return (text) => {
    const offsets: number[] = [];
    pattern.lastIndex = 0;
    for (let match; offsets.length < MAX_OFFSETS && (match = pattern.exec(text));) {
      if (accepts(text, match.index, pattern.lastIndex)) offsets.push(match.index);
    }
    return offsets;
  };
}

/** "report" is whole in "report2026" and "写report", but not in "reporter"; "42" is not in "1420". */
function isWhole(text: string, from: number, to: number): boolean {
  return !continues(text[from - 1], text[from]) && !continues(text[to - 1], text[to]);
}

function continues(before = "", after = ""): boolean {
  const kind = kindOf(before);
  return kind !== undefined && kind === kindOf(after);
}

function kindOf(character: string): "letter" | "digit" | undefined {
  if (character >= "0" && character <= "9") return "digit";
  return (character >= "a" && character <= "z") || (character > "~" && LETTER.test(character)) ? "letter" : undefined;
}
