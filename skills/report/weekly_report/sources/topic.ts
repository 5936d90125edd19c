import { oneLine, stem, tokensOf } from "../words.js";

const GENERAL =
  /\b(?:the|an?(?= \S)|of|on|for|and|my|our|projects?|team|weekly|week|reports?|notes?|status|updates?|progress)\b|项目|項目|周报|週報|笔记|记录|进展|工作|团队|[的和与]/gi;

/** The X of "project X" names it only beside that word. */
const LETTER = /^(?:[a-z]|\d+)$/i;

/** What to search for: only the words that set a topic apart, since notes on "the Apollo project" may say just Apollo. */
export function queriesFor(topic: string): string[] {
  const own = ownWords(topic);
  return LETTER.test(own) ? [...new Set([topic, `project ${own}`, `项目${own}`])] : [own || topic];
}

/** Tells whether a text has all those words. Case, width and word endings do not matter. */
export function topicMatcher(topic: string): (text: string) => boolean {
  const own = ownWords(topic);
  const choices = LETTER.test(own)
    ? [...queriesFor(topic), `${own}项目`].map((phrase) => [spaced(phrase)])
    : queriesFor(topic).map(termsOf);
  return (text) => {
    const words = spaced(text);
    return choices.some((terms) => terms.length > 0 && terms.every((term) => words.includes(term)));
  };
}

function ownWords(topic: string): string {
  return oneLine(
    topic
      .normalize("NFKC")
      .replace(/[_-]|['’]s\b/g, " ")
      .replace(GENERAL, " "),
  );
}

/** Each word, and each run of Chinese characters. */
function termsOf(text: string): string[] {
  const runs = text.normalize("NFKC").match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu) ?? [];
  return runs.map(spaced);
}

/** With a space on each side of every word, so that "art" is not found in "start". "ProjectX" is two words. */
function spaced(text: string): string {
  const tokens = tokensOf(text.replace(/(?<=[Pp]roject)(?=\p{Lu})/gu, " "));
  return ` ${tokens.map(stem).join(" ")} `;
}

/** Whether a heading has words of its own, as "Apollo ideas" has and "Project Apollo" has not. */
export function saysMoreThan(topic: string, heading: string): boolean {
  const known = new Set(tokensOf(topic).map(stem));
  return tokensOf(ownWords(heading)).some((word) => !known.has(stem(word)));
}
