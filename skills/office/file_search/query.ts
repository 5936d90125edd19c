import { SkillError } from "@skills/core";
import { type Finder, fragmentFinder, phraseFinder, wordFinder } from "./finders.js";
import { fold } from "./fold.js";
import { FILLER, KIND, RECENT } from "./vocabulary.js";
import { isUnspaced, type Word, wordsOf } from "./words.js";

/** Each term is one more pass over all the text. The whole query still counts as a phrase. */
const MAX_TERMS = 32;
const SHORT = 3;
const ABSOLUTE_FILE = /^(?:~|[a-z]:)?[/\\](?:.*[/\\])?([^/\\]+\.(?:pdf|docx|xlsx|md|markdown|txt))$/;
const STARRED = /^\*?([^*\s]+)\*?$/;
const QUOTED = /["“「]([^"“”「」]+)["”」]/g;

export interface Term {
  find: Finder;
  /** A `quoted` term must be there, a `name` says more than a `word`, and a `hint` only adds to the score. */
  role: "quoted" | "name" | "word" | "hint";
}

export interface Query {
  phrase: Finder;
  fragment: Finder;
  terms: Term[];
  wantsRecent: boolean;
  /** So short that it is inside many words by chance. */
  isShort: boolean;
}

export function parseQuery(query: string): Query {
  const folded = fold(query).trim();
  if (folded === "") throw new SkillError("invalid_input", "query is blank. Give words from a file's name or text.");

  const quoted = [...folded.matchAll(QUOTED)].flatMap(([, phrase]) => phrase!.trim() || []);
  const words = wordsOf(query.normalize("NFKC").replace(QUOTED, " "));
  const terms = [
    ...quoted.map((phrase): Term => ({ find: phraseFinder(phrase), role: "quoted" })),
    ...termsOf(words, quoted.length > 0),
  ];
  return {
    phrase: phraseFinder(folded),
    fragment: fragmentFinder(fragmentOf(folded)),
    terms: terms.slice(0, MAX_TERMS),
    wantsRecent: words.some(({ text }) => RECENT.has(text)),
    isShort: folded.length <= SHORT,
  };
}

/** "budg*" asks for part of a word. Only the path inside a root is searched, so an absolute one is known by its name. */
function fragmentOf(query: string): string {
  return (ABSOLUTE_FILE.exec(query) ?? STARRED.exec(query))?.[1] ?? query;
}

function termsOf(words: readonly Word[], hasSubject: boolean): Term[] {
  const terms = new Map<string, Term>();
  const rest = new Set(words);
  // The X of "project X" or "X项目" means something only beside its word.
  for (const [at, label] of words.entries()) {
    const word =
      isLabel(label) && [words[at - 1], words[at + 1]].find((near) => near && rest.has(near) && isTopic(near));
    if (!word || !rest.delete(label)) continue;
    rest.delete(word);
    const [pair, reversed] = [`${word.text} ${label.text}`, `${label.text} ${word.text}`];
    const isArticle = label.text === "a" && !isUnspaced(word.text) && word === words[at - 1];
    terms.set(pair, { find: isArticle ? phraseFinder(pair) : phraseFinder(pair, reversed), role: "name" });
  }

  // A query of nothing but lesser words, such as "last week's notes", is about the best of them.
  const ranks = [isTopic, ({ text }: Word) => KIND.has(text), ({ text }: Word) => RECENT.has(text), () => true];
  const isSubject = hasSubject || terms.size > 0 ? isTopic : ranks.find((test) => words.some(test));
  // In "Travel Budget Plan", capitals mark no name.
  const hasLowerCase = words.slice(1).some(({ isCapitalised }) => !isCapitalised);
  for (const word of rest) {
    const role = !isSubject?.(word) ? "hint" : word.isCapitalised && hasLowerCase ? "name" : "word";
    if (role !== "hint" || !FILLER.has(word.text)) terms.set(word.text, { find: wordFinder(word.text), role });
  }
  return [...terms.values()];
}

const isTopic = ({ text }: Word): boolean => !FILLER.has(text) && !RECENT.has(text) && !KIND.has(text);

const isLabel = ({ text, isCapitalised }: Word): boolean => /^[b-hj-z]$/.test(text) || (text === "a" && isCapitalised);
