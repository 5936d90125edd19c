import type { Article } from "../article.js";
import { wordsOf } from "../text/words.js";
import { type Candidate, scoreSentences } from "./rank.js";
import { isFurniture } from "./readability.js";
import { findTopics } from "./topics.js";

const MOST_TAGS = 5;
const FEWEST_TAGS = 3;

/** The text's main subjects as bare phrases, best first. */
export function topicTags(article: Article): string[] {
  const prose = scoreSentences(article).filter(({ text }) => !isFurniture(text));
  const tags = findTopics(prose, article)
    .slice(0, MOST_TAGS)
    .map(({ text }) => text.replace(/^the /, ""));
  // A snippet may hold no whole noun phrase.
  for (const word of commonWords(prose, article.title)) {
    if (tags.length >= FEWEST_TAGS) break;
    if (!tags.some((tag) => tag.toLowerCase().includes(word.toLowerCase()))) tags.push(word);
  }
  return tags;
}

/** Commonest first, and among equals the title's. */
function commonWords(prose: readonly Candidate[], title: string): string[] {
  const counts = new Map<string, { text: string; count: number }>();
  for (const { key, text, meaningful } of [...wordsOf(title), ...prose.flatMap(({ words }) => words)]) {
    if (meaningful && text.length > 1) counts.set(key, { text, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count).map(({ text }) => text);
}
