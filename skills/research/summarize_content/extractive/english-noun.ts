// With no tagger, an English noun phrase is known by its neighbours.
import type { Word } from "../text/words.js";

const DETERMINER = /^(?:the|an?|its|their|his|her|our|your|this|these)$/i;
const PREPOSITION = /^(?:of|in|on|for|with|from|about|at|against|into|between)$/i;
const CAPITALISED = /^\p{Ll}?\p{Lu}/u;
const POSSESSIVE = /['’]s$/;
const TITLE = /^(?:President|Minister|Secretary|Senator|Governor|Mayor|Professor|Director|Chairman|CEO)$/;
/** What follows a verb, as in "the council backs a plan", or half a name, as in "Route 9". */
const CONTINUATION = /^(?:the|an?|its|their|to|up|out|&|\/|\d.*)$/;

/** The words from `start` to `end` as they can follow "about", or undefined if they are not a whole noun phrase. */
export function englishNoun(words: readonly Word[], start: number, end: number): string | undefined {
  const span = words.slice(start, end).map(({ text }) => text);
  if (span.slice(0, -1).some((word) => POSSESSIVE.test(word))) return undefined;
  const read = span.every((word) => CAPITALISED.test(word)) ? asName : asCommonNoun;
  return read(span.join(" "), words.slice(Math.max(0, start - 2), start).reverse(), words.slice(end, end + 2));
}

/** Both lists of neighbours are nearest first. */
function asName(phrase: string, [before, earlier]: Word[], [after, later]: Word[]): string | undefined {
  const isTwoWords = phrase.split(" ").length === 2;
  // The first word of a sentence has a capital anyway.
  if (!before && !phrase.includes(" ")) return undefined;
  const continues = (near?: Word, far?: Word): boolean =>
    (!!near?.meaningful && CAPITALISED.test(near.text)) ||
    (/^(?:of|&)$/.test(near?.text ?? "") && CAPITALISED.test(far?.text ?? ""));
  if (continues(after, later) || /^(?:\d|\p{Lu}.)/u.test(after?.text ?? "")) return undefined;
  if (continues(before, earlier) && !(isTwoWords && TITLE.test(before!.text))) return undefined;

  const name = phrase.replace(POSSESSIVE, "").replace(/\.\p{Lu}$/u, "$&.");
  const endsPhrase = POSSESSIVE.test(phrase) || !after?.meaningful;
  if (DETERMINER.test(before?.text ?? "")) return endsPhrase ? `the ${name}` : undefined;
  return endsPhrase || (phrase.includes(" ") && after.text.endsWith("ed")) ? name : undefined;
}

function asCommonNoun(phrase: string, [before]: Word[], [after]: Word[]): string | undefined {
  if (after?.meaningful || CONTINUATION.test(after?.text ?? "") || POSSESSIVE.test(phrase)) return undefined;
  // A participle or an adverb, or an adjective that waits for its noun.
  if (/(?:[^e]ed|ly|ous|ful|able|best|worst)$| \p{Ll}+ed /u.test(phrase)) return undefined;
  if (DETERMINER.test(before?.text ?? "")) return `the ${phrase}`;
  return PREPOSITION.test(before?.text ?? "") && !/^\S+ing\b/.test(phrase) ? phrase : undefined;
}
