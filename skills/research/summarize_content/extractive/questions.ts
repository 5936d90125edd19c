import { type Article, POINTS } from "../article.js";
import { breakPoint } from "../text/characters.js";
import type { Candidate } from "./rank.js";
import { isFurniture } from "./readability.js";
import { findTopics, type Topic } from "./topics.js";
import { wordingFor } from "./wordings.js";

interface Quote {
  name: string;
  surname: string;
  sentence: Candidate;
}

/** Further down, topics are too often passing phrases, and a second question on a main one reads better. */
const MAIN_TOPICS = 2;
const LONGEST_SUBJECT = 60;

/**
 * Asks first about what the text offers to check (a study, a plan, a named source, a figure), then about its main
 * topics. `chosen` are the sentences that the reader sees, without which a question about a detail makes no sense.
 */
export function askQuestions(
  article: Article,
  candidates: readonly Candidate[],
  chosen: readonly Candidate[],
): string[] {
  const { mention, general, angles = [], speaker, figure } = wordingFor(article.language);
  const prose = candidates.filter(({ text }) => !isFurniture(text));
  const topics = findTopics(prose, article).slice(0, MAIN_TOPICS);
  const unasked = new Set(topics);

  function take(isFit: (topic: Topic) => boolean): string | undefined {
    const topic = [...unasked].find(isFit);
    if (topic) unasked.delete(topic);
    return topic && mention(topic.text);
  }

  const pointed: string[] = [];
  for (const [pattern, ask] of angles) {
    const sentence = chosen.find(({ text }) => pattern.test(text));
    const topic = sentence && pointed.length === 0 && take((candidate) => isIn(sentence, candidate));
    if (topic) pointed.push(ask(topic));
  }

  const quote = speaker && findQuote(prose, speaker.pattern);
  const spokenOf = quote && take((topic) => isIn(quote.sentence, topic) && !topic.text.includes(quote.surname));
  if (speaker && quote && spokenOf) pointed.push(speaker.ask(quote.name, spokenOf));

  const amount = figure && chosen.map(({ text }) => figure.pattern.exec(text)?.[0]).find(Boolean);
  if (figure && amount) pointed.push(figure.ask(amount));

  const main = topics[0] ? mention(topics[0].text) : wholeSubject(article, mention);
  const broad = general.slice(0, POINTS - pointed.length).map((ask) => ask(take(() => true) ?? main));
  return [...pointed, ...broad];
}

function isIn({ terms }: Candidate, { keys }: Topic): boolean {
  return keys.every((key) => terms.has(key));
}

/** A person is told from a place or an office by being called by the surname alone elsewhere. */
function findQuote(prose: readonly Candidate[], pattern: RegExp): Quote | undefined {
  for (const sentence of prose) {
    const name = pattern.exec(sentence.text)?.[0];
    if (!name) continue;
    const surname = name.split(" ")[1]!;
    const alone = new RegExp(String.raw`(?:^|[\s“"]\p{Ll}+ |[,.”"] )${surname}\b`, "u");
    if (prose.some(({ text }) => alone.test(text))) return { name, surname, sentence };
  }
  return undefined;
}

/** For a text too short to have a topic. It is not a noun phrase, so it is quoted even in English. */
function wholeSubject({ title, sentences, language }: Article, mention: (topic: string) => string): string {
  const text = title || sentences[0]!.text;
  const subject = text.slice(0, breakPoint(text, LONGEST_SUBJECT)).replace(/[\s.,!?。，！？]+$/, "");
  return language === "en" ? `“${subject}”` : mention(subject);
}
