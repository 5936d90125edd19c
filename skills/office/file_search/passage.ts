import { unfoldOffset } from "./fold.js";

const BEFORE = 80;
const AFTER = 220;
/** How far the end may move back so as not to split a word. */
const SLACK = 20;
const SENTENCE_START = /^[^]*(?:\n|[.!?]\s|[。！？])/;

/** A stretch of the text exactly as it is written, around an offset of its folded form. */
export function passageAt(text: string, foldedOffset: number): string {
  const at = unfoldOffset(text, foldedOffset);
  const from = Math.max(0, at - BEFORE);
  const before = text.slice(from, at);
  const skipped = SENTENCE_START.exec(before) ?? (from > 0 ? /^\S{0,20}\s/.exec(before) : null);

  const after = text.slice(at, at + AFTER);
  const lastSpace = at + AFTER < text.length ? after.search(/\s\S*$/) : -1;
  const passage = before.slice(skipped?.[0].length) + (lastSpace >= AFTER - SLACK ? after.slice(0, lastSpace) : after);
  // A cut may have split an emoji or a rare Chinese character.
  return passage.replace(/^\p{Cs}|\p{Cs}$/gu, "").trim();
}
