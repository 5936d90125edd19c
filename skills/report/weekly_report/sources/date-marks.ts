// Which dates say when something was written. Most dates in a note do not: they are deadlines, or parts of the story.
import { sectionNamed } from "../sections.js";
import type { Day } from "../time/days.js";
import { type DateHints, findDate, type FoundDate, nearestWeek } from "../time/find-date.js";
import type { Line } from "./lines.js";

export interface DateMark {
  days: Day[];
  /** Whether the line also says something of its own. */
  isStatement: boolean;
}

/** Where a line ends like this, it is the title of a note. */
export const TITLE_END =
  /(?:\b(?:notes|log|minutes|meeting|sync|stand-?up|report|journal)|纪要|记录|周报|日报|日志|笔记|[例周站]会|会议)[\s\p{P}]*$/iu;

const AROUND =
  /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|date|sent|created|written|week(?: of| ending)?|on|to|[ap]m)\b|(?:星期|[周週])[一二三四五六日天]|(?:会议|发送)?(?:日期|时间)|[至到]|[上下]午|(?<=^|\d)[tz](?=\d|$)/gi;
const DEADLINE_BEFORE =
  /(?:\b(?:by|due|before|until|deadline|target|plan|milestone|eta|launch|release)(?: date| on)?|截[止至](?:日期)?|预计|计划于?)[\s:：(（]*$/i;
const DEADLINE_AFTER = /^\s*[之以]?前/;
const LONGEST_HEAD = 200;

export function dateMark(line: Line, hints: DateHints): DateMark | undefined {
  const ofRow = line.dateCell && findDate(line.dateCell, hints)?.days;
  if (ofRow && ofRow.length > 0) return { days: ofRow, isStatement: true };
  const text = line.text.slice(0, LONGEST_HEAD).normalize("NFKC");
  const found = findDate(text, hints) ?? shortDate(text, hints);
  if (!found?.days.length) return undefined;
  const [before, after] = [text.slice(0, found.start), text.slice(found.end)];
  if (DEADLINE_BEFORE.test(before) || DEADLINE_AFTER.test(after)) return undefined;

  // A week that is written from its Sunday is the week of its middle.
  const until = /^\s*(?:[-–—~至到]|to)/.test(after) ? findDate(after, { ...hints, near: found.days[0]! }) : undefined;
  const span = (until?.days[0] ?? NaN) - found.days[0]!;
  const days = span > 0 && span <= 7 ? [found.days[0]! + Math.floor(span / 2)] : found.days;

  const rest = `${before} ${after.slice(until?.end ?? 0)}`;
  if (sectionNamed(before.replace(/[\s(]+$/, "")) === "next_week") return undefined;
  const isTitle = !hasWords(rest) || (rest.length <= 60 && TITLE_END.test(rest.replace(AROUND, "")));
  if (line.level !== undefined || line.isBold || isTitle) return { days, isStatement: false };
  return hasWords(before) ? undefined : { days, isStatement: true };
}

/** "12/21" and "Week 52" are dates only where they stand alone: "3/4 done" is none, and nor is the version 1.2. */
function shortDate(text: string, hints: DateHints): FoundDate | undefined {
  const whole = { start: 0, end: text.length };
  const week = /^(?:week ?|w|第)(\d\d?)周?$/i.exec(text)?.[1];
  if (week) return { ...whole, days: nearestWeek(Number(week), hints) };

  const bare = text.replace(AROUND, "").replace(/[\s,:()]/g, "");
  const [, first = "", mark, second = ""] = /^(\d\d?)([-/.])(\d\d?)$/.exec(bare) ?? [];
  if (!mark || (mark === "." && bare === text && bare.length < 5)) return undefined;
  const days = [`${first}月${second}`, `${second}月${first}`].flatMap((each) => findDate(each, hints)!.days);
  return { ...whole, days: [...new Set(days)] };
}

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text.replace(AROUND, ""));
}
