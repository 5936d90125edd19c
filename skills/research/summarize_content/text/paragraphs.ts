import { ENDS_SENTENCE, UNSPACED } from "./characters.js";

const HEADING = /^#{1,6} /;
export const LIST_MARK = /^(?:[-*+] |[•·▪] ?|\d{1,2}[.)] |\d{1,2}、)/;
const WRAP_WIDTHS = { least: 20, most: 120 };
/** A line this near to the widest one was broken by wrapping rather than by its author. */
const FULL_LINE = 0.75;

export function isHeading(paragraph: string): boolean {
  return HEADING.test(paragraph);
}

/** Every line is a paragraph, unless the text was wrapped to a width. */
export function splitParagraphs(content: string): string[] {
  const lines = content.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => line.replace(/[\s\p{Cc}\u200b]+/gu, " ").trim());
  const blocks = lines.join("\n").split(/\n{2,}/);
  return blocks.flatMap((block) => unwrap(block.split("\n").filter(Boolean)));
}

function unwrap(lines: string[]): string[] {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  if (width < WRAP_WIDTHS.least || width > WRAP_WIDTHS.most || !ENDS_SENTENCE.test(lines.at(-1)!)) return lines;
  const isFull = (line: string): boolean => line.length >= width * FULL_LINE && !isHeading(line);
  const broken = lines.filter((line) => isFull(line) && !ENDS_SENTENCE.test(line));
  if (broken.length < (lines.length - 1) / 2) return lines;

  const joined = lines.map((line, at) => {
    const previous = lines[at - 1] ?? "";
    if (!isFull(previous) || isHeading(line) || LIST_MARK.test(line)) return `\n${line}`;
    return UNSPACED.test(previous.slice(-1) + line[0]) ? line : ` ${line}`;
  });
  return joined.join("").split("\n").slice(1);
}
