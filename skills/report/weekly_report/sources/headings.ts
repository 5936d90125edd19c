// Which lines head what follows. Text from Word or a PDF has no marks, so there the wording must tell.
import { isUndone, sectionNamed } from "../sections.js";
import { type DateMark, TITLE_END } from "./date-marks.js";
import type { Line } from "./lines.js";
import { RANK } from "./outline.js";

const LONGEST = 60;
const SUBJECT =
  /^(?:project [^\s.:]+|\p{Lu}[^\s.:]* project|\p{Lu}\p{Ll}+|\S{1,10}项目|项目 ?\w+|(?:Subject|主题)[:：].*)$/u;
const FIELDS =
  "from|to|cc|attendees|present|participants|absent|apologies|chair|facilitator|note-?taker|location|venue|author|tags|" +
  "[发收]件人|(?:参会|参加|出席|列席|缺席)(?:人员?)?|主持人?|记录人|(?:会议)?地点";
const GREETING = String.raw`(?:(?:hi|hello|dear)(?: \S+)?|(?:thanks|cheers|(?:best|kind) regards)(?:, \S+)?|大家好|各位好|谢谢)\p{P}?$`;
const NO_NEWS = new RegExp(
  String.raw`^(?:(?:${FIELDS})[:：]|(?:(?:blockers?|risks?|风险|问题)[:：] ?)?(?:none|n/a|tbd|暂?无)[.。]?$|${GREETING}|\P{L}*$)`,
  "iu",
);
/** A heading that would fit any text. */
const EMPTY =
  /^(?:discussion|summary|overview|details|general|others?|misc|aob|(?:会议|主要|讨论)?内容|讨论|概述|其[他它])$/i;

/** A field of a letter or of minutes, or a line that says that there is nothing to say. */
export const isNoNews = (text: string): boolean => NO_NEWS.test(text);

export function rankOf(line: Line, mark: DateMark | undefined, isFirst: boolean, next?: Line): number | undefined {
  const { text, level } = line;
  if (level !== undefined || !next) return level;
  const isShort = text.length <= LONGEST && !mark?.isStatement;
  if (isFirst && isShort && /^minutes of /i.test(text)) return RANK.title;
  if (isFirst && isShort && !/[.。]$/.test(text) && TITLE_END.test(text.replace(/[\d\s\p{P}年月日]+$/u, "")))
    return RANK.title;
  if (mark) return mark.isStatement ? undefined : RANK.date;
  if (sectionNamed(text)) return line.isNumbered ? RANK.subject : RANK.label;
  // One that would head nothing is a statement, as in a list with no bullets.
  const headsNothing = next.level === undefined ? isSubject(next) && !sectionNamed(next.text) : !isFirst;
  return isSubject(line) && !headsNothing ? RANK.subject : undefined;
}

/** What a heading adds to the statements under it. A note's title adds nothing, unless it says that they are not done. */
export function subjectOf({ text }: Line, isFirst: boolean): string | undefined {
  const words = text.replace(/^(?:[一二三四五六七八九十]+、|\d+[.)、] ?)|[:：]$/g, "");
  const isTitle = (isFirst || TITLE_END.test(words) || /^(?:Subject|主题)[:：]/.test(words)) && !isUndone(words);
  return isTitle || words.length > LONGEST || EMPTY.test(words) || sectionNamed(words) ? undefined : words;
}

function isSubject({ text, isBold, isNumbered, indent, level }: Line): boolean {
  if (text.length > LONGEST || indent !== undefined || level !== undefined || isNoNews(text)) return false;
  return Boolean(isBold || isNumbered) || /[:：]$/.test(text) || SUBJECT.test(text.replace(/^Project/, "project"));
}
