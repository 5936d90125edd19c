import { countMatches } from "./characters.js";

const SEGMENTER = new Intl.Segmenter("en", { granularity: "sentence" });
const ABBREVIATIONS =
  "Mr|Mrs|Ms|Dr|Prof|Gov|Sen|Rep|Gen|Lt|Col|Sgt|Capt|Rev|St|Mt|Jr|Sr|Inc|Corp|Co|Ltd|Bros|No|ID|Fig|vs?|approx|" +
  "Jan|Feb|Aug|Sept?|Oct|Nov|Dec";
/** The segmenter ends a sentence after a title, an initial or `U.S.` whenever a capital follows. */
const ABBREVIATED = new RegExp(String.raw`(?:^|[^\p{L}\p{N}°])(?:${ABBREVIATIONS}|\p{Lu}|\p{Ll}\.\p{Ll})\. ?$`, "u");
const OPENERS = "The|This|That|It|He|She|They|We|But|In|A";
const USUAL_OPENER = new RegExp(`^(?:${OPENERS}) `);
/** Left where paragraphs were glued together, as in "on Monday.The mayor". */
const LOST_SPACE = new RegExp(String.raw`(?<=\p{Ll}{2})\.(?=(?:${OPENERS}) )`, "gu");
/** The segmenter would take the mark that opens a Chinese quotation for the end of the sentence before it. */
const BEFORE_QUOTATION = /(?<=[。！？][”」]?)(?=[“「『《（])/;
/** A quotation that runs on for longer was probably never closed. */
const LONGEST_QUOTATION = 600;

/** A quotation stays whole, so that no part of it can pass for the author's own words. */
export function splitSentences(paragraph: string): string[] {
  const parts = paragraph.replace(LOST_SPACE, ". ").split(BEFORE_QUOTATION);
  const sentences: string[] = [];
  for (const { segment } of parts.flatMap((part) => [...SEGMENTER.segment(part)])) {
    const last = sentences.at(-1);
    sentences.push(last && continues(last, segment) ? sentences.pop() + segment : segment);
  }
  return sentences.flatMap((sentence) => sentence.trim() || []);
}

export function hasOpenQuote(text: string): boolean {
  return (
    countMatches(text, /["“”]/g) % 2 === 1 || countMatches(text, /[(（「《«]/g) > countMatches(text, /[)）」》»]/g)
  );
}

function continues(sentence: string, next: string): boolean {
  if (/^\p{Ll}+\b/u.test(next)) return true;
  if (ABBREVIATED.test(sentence.slice(-12)) && !USUAL_OPENER.test(next)) return true;
  return sentence.length < LONGEST_QUOTATION && hasOpenQuote(sentence);
}
