import { isHeading } from "./elements.js";
import type { Paragraph } from "./page.js";
import { endsSentence, sizeOf } from "./text.js";

/** Link shares above which a paragraph only points elsewhere: anywhere, and as a fragment at the end. */
const LINK_ONLY = 0.8;
const LINKED_TEASER = 0.4;
/** Anything longer is kept, whatever it says. */
const NOTE_SIZE = 300;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** What is not the article's own text, wherever it stands. */
const INTERRUPTION = anyOf(
  /^[-– ]*(advertisement|sponsored( content)?|loading|share( this( \w+)?)?|广告|廣告)[-–.:… ]*$/,
  /^(article|story) continues (below|after)/,
  /^\[?(related( \w+)?|read (more|also|next)|(also|must) read|see also|recommended|相关阅读|延伸阅读)\s?[:：]/,
  /^\(?(photo|image|picture)( credits?| source)?(:| by | courtesy )/,
);

/** What publishers put before and after an article. In its middle, the same words may be the subject. */
const SIGN_OFF = anyOf(
  /\b(sign up|subscribe) (for|to|now|here|today)\b|\bclick here\b/,
  /\bfollow\b.{0,50}(\bon (twitter|facebook|instagram)|@\w)|\b(be reached|e-?mail\b.{0,30}|contact\b.{0,30}) at \S+@/,
  /^(©|copyright (©|\d{4}))|all rights reserved/,
  /^(tags?|tagged|filed under|posted (in|on|by)|published|(last )?updated)(:|$| on\b| \w+\.? \d)/,
  /^\d+ min(ute)?s? read$/,
  /^[[(（【]?(责任编辑|責任編輯|责编|编辑|原标题|分享到|上一篇|下一篇|标签|免责声明|版权声明)\s?[:：|]/,
);

/** Removes what shares the body's box without being the article: the headline, links onward, and sign-offs. */
export function trimBody(body: readonly Paragraph[], title: string): Paragraph[] {
  const kept = body.filter((paragraph) => paragraph.text !== title && !interrupts(paragraph));
  const start = kept.findIndex((paragraph) => !says(SIGN_OFF, paragraph) && paragraph.box.tag !== "h1");
  const end = kept.findLastIndex((paragraph) => !says(SIGN_OFF, paragraph) && !leadsOnward(paragraph));
  // When that would leave nothing, the page is simply short.
  return end === -1 ? kept : kept.slice(start, end + 1);
}

function says(pattern: RegExp, { text }: Paragraph): boolean {
  return text.length <= NOTE_SIZE && pattern.test(text);
}

function interrupts(paragraph: Paragraph): boolean {
  const isAddress = /^(https?:\/\/|www\.)\S+$/.test(paragraph.text);
  return (paragraph.linkShare > LINK_ONLY && !isAddress) || says(INTERRUPTION, paragraph);
}

/** At the end of an article, a heading or a lead-in has lost the links that it introduced. */
function leadsOnward({ text, box, linkShare }: Paragraph): boolean {
  const isTeaser = linkShare > LINKED_TEASER && !endsSentence(text) && sizeOf(text) <= NOTE_SIZE;
  return isHeading(box.tag) || /[:：]$/.test(text) || isTeaser;
}
