import { SkillError } from "@skills/core";
import type { Input } from "./dist/types.js";
import { type Excerpt, excerptOf } from "./text/excerpt.js";
import { detectLanguage } from "./text/language.js";
import { isHeading, LIST_MARK } from "./text/paragraphs.js";
import { splitSentences } from "./text/sentences.js";

export const POINTS = 3;

export interface Sentence {
  text: string;
  opensParagraph: boolean;
}

/** The input as both the model and the extractive summary read it. */
export interface Article extends Excerpt {
  title: string;
  keywords: readonly string[];
  language: string;
  /** Never empty, and without repeats. */
  sentences: Sentence[];
}

const LONGEST_TITLE = 300;

export function readArticle({ title, content, keywords = [] }: Input): Article {
  const excerpt = excerptOf(content, keywords);
  const body = sentencesOf(excerpt.paragraphs.filter((paragraph) => !isHeading(paragraph)));
  const sentences = body.length > 0 ? body : sentencesOf(excerpt.paragraphs.map((line) => line.replace(/^#+ /, "")));
  if (sentences.length === 0) {
    throw new SkillError("invalid_input", "content holds no words. Pass the text that you want summarized.");
  }
  const language = detectLanguage(excerpt.paragraphs.join(" "));
  return {
    ...excerpt,
    title: title
      .slice(0, LONGEST_TITLE)
      .replace(/\p{Cs}$/u, "")
      .replace(/\s+/g, " ")
      .trim(),
    keywords,
    language,
    sentences,
  };
}

function sentencesOf(paragraphs: readonly string[]): Sentence[] {
  const sentences = new Map<string, Sentence>();
  for (const paragraph of paragraphs) {
    for (const [at, text] of splitSentences(paragraph.replace(LIST_MARK, "")).entries()) {
      if (/[\p{L}\p{N}]/u.test(text) && !sentences.has(text)) sentences.set(text, { text, opensParagraph: at === 0 });
    }
  }
  return [...sentences.values()];
}
