import { breakPoint } from "./characters.js";
import { isHeading, splitParagraphs } from "./paragraphs.js";

export const LONGEST_TEXT = 12_000;
/** The opening and the headings may each take this much at first, which leaves half for the keywords. */
const SHARE = LONGEST_TEXT / 4;
const LONGEST_PARAGRAPH = 1500;
export const PARAGRAPH_BREAK = "\n\n";

export interface Excerpt {
  paragraphs: string[];
  truncated: boolean;
}

/** The paragraphs that matter most and fit LONGEST_TEXT, in their own order. It takes linear time. */
export function excerptOf(content: string, keywords: readonly string[] = []): Excerpt {
  const whole = splitParagraphs(content);
  if (content.length <= LONGEST_TEXT) return { paragraphs: whole, truncated: false };

  const paragraphs = whole.flatMap(splitLong);
  const kept = new Set<number>();
  let room = LONGEST_TEXT + PARAGRAPH_BREAK.length;

  /** Keeps wanted paragraphs up to the first that does not fit, so that no stray short line fills the gap. */
  function keep(isWanted: (paragraph: string, at: number) => boolean, share = room): void {
    const floor = Math.max(0, room - share);
    for (const [at, paragraph] of paragraphs.entries()) {
      if (kept.has(at) || !isWanted(paragraph, at)) continue;
      const size = paragraph.length + PARAGRAPH_BREAK.length;
      if (room - size < floor) return;
      room -= size;
      kept.add(at);
    }
  }

  keep(() => true, SHARE);
  keep(isHeading, SHARE);
  // A fair share first, so that a common keyword cannot crowd out a rare one.
  const mentions = keywords.filter((keyword) => keyword.trim()).map(mentioning);
  const fairShare = room / mentions.length;
  for (const mention of mentions) keep(mention, fairShare);
  for (const mention of mentions) keep(mention);
  keep(isHeading);
  keep((_, at) => isHeading(paragraphs[at - 1] ?? ""));
  keep((_, at) => at === paragraphs.length - 1);
  keep(() => true);
  return { paragraphs: paragraphs.filter((_, at) => kept.has(at)), truncated: kept.size < paragraphs.length };
}

export function mentioning(keyword: string): (text: string) => boolean {
  const wanted = keyword.trim().toLowerCase();
  return (text) => wanted !== "" && text.toLowerCase().includes(wanted);
}

function splitLong(paragraph: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < paragraph.length;) {
    const end = start + breakPoint(paragraph.slice(start, start + LONGEST_PARAGRAPH + 1), LONGEST_PARAGRAPH);
    pieces.push(paragraph.slice(start, end).trim());
    start = end;
  }
  return pieces;
}
