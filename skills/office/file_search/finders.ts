import { stemmer } from "stemmer";
import { type Signature, sieveFor } from "./signature.js";
import { isUnspaced, UNSPACED } from "./words.js";

export interface Finder {
  /** The same for finders that find the same. */
  key: string;
  /** The offsets of the first matches in a folded text. */
  offsetsIn(text: string): number[];
  /** False only if the text with this signature has no match. */
  mayBeIn(signature: Signature): boolean;
}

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
  const key = `word ${word}`;
  if (!/^[a-z]{3,}$/.test(word)) return finder(key, isUnspaced(word) ? loosely(word) : escape(word), [word], isWhole);
  const stem = stemmer(word);
  const start = startOfForms(stem);
  const stems = new Map<string, string>();
  const stemOf = (form: string) => stems.get(form) ?? stems.set(form, stemmer(form)).get(form);
  return finder(
    key,
    `${word.startsWith(start) ? start : `(?:${start}|${word})`}[a-z]*`,
    word.startsWith(start) ? [start] : [start, word],
    (text, from, to) => isWhole(text, from, to) && stemOf(text.slice(from, to)) === stem,
  );
}

/** A stem's last letter may be in no form of the word, or only in some: "policy" gives "polici", "making" "make". */
export function startOfForms(stem: string): string {
  return stem.slice(0, Math.max(stem.search(/(?:[ie]|(?<=b)le?)?$/), 2));
}

/** Any of the folded phrases, word for word. Spacing and the kind of punctuation may differ. */
export function phraseFinder(...phrases: string[]): Finder {
  const source = phrases.map(phraseSource).join("|");
  return finder(`phrase ${source}`, source, phrases, isWhole);
}

/** The folded text anywhere, even inside a word. */
export function fragmentFinder(fragment: string): Finder {
  return finder(`fragment ${fragment}`, fragment.split(/\s+/).map(escape).join("\\s*"), [fragment], () => true);
}

function phraseSource(phrase: string): string {
  const parts = phrase.split(PHRASE_PARTS).slice(1, -1);
  if (parts.length === 0) return escape(phrase);
  const spell = isUnspaced(phrase) ? loosely : escape;
  return parts.map((part, at) => (at % 2 === 0 ? spell(part) : part.trim() ? PUNCTUATED_GAP : GAP)).join("");
}

/** Every match of `source` holds the letters and digits of one of the `literals`, with no others between them. */
function finder(
  key: string,
  source: string,
  literals: string[],
  accepts: (text: string, from: number, to: number) => boolean,
): Finder {
  const pattern = new RegExp(source, source.includes("\\p{") ? "gu" : "g");
  const sieves = literals.map(sieveFor);
  const mayBeIn = sieves.length === 1 ? sieves[0]! : (signature: Signature) => sieves.some((sieve) => sieve(signature));
  const offsetsIn = (text: string): number[] => {
    const offsets: number[] = [];
    pattern.lastIndex = 0;
    for (let match; offsets.length < MAX_OFFSETS && (match = pattern.exec(text));) {
      if (accepts(text, match.index, pattern.lastIndex)) offsets.push(match.index);
    }
    return offsets;
  };
  return { key, offsetsIn, mayBeIn };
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
