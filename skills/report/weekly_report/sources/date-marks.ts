// Which dates say when something was written. Most dates in a note do not: they are deadlines, or parts of the story.
import { sectionNamed } from "../sections.js";
import { type Day, middleOf } from "../time/days.js";
import { findDate, type FoundDate } from "../time/find-date.js";
import type { DateHints } from "../time/readings.js";
import { shortDate, shortRange } from "../time/short-date.js";
import type { Line } from "./lines.js";

export interface DateMark {
  days: Day[];
  /** Whether the line also says something of its own. */
  isStatement: boolean;
  /** It has no year and runs on into its sentence, as in "Dec 15 outage", so it may be only what the line is about. */
  isLoose?: boolean;
}

/** Where a line ends like this, it is the title of a note. */
export const TITLE_END =
  /(?:\b(?:notes|log|minutes|meeting|sync|stand-?up|report|journal|kick-?off|retro(?:spective)?|workshop)|复盘|纪要|记录|周报|日报|日志|笔记|(?:[例周站]|启动|评审)会|会议)[\s\p{P}]*$/iu;

const AROUND =
  /\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|date|sent|created|written|held|(?:last )?(?:updated|modified|edited)|as of|week(?: of| ending)?|on|to|[ap]m)\b|(?:星期|[周週])[一二三四五六日天]|(?:会议|发送|记录|创建|(?:最后)?更新)?(?:日期|时间)|(?:最后)?更新于|[至到]|[上下]午|(?<=^|\d)[tz](?=\d|$)/gi;
const DEADLINE_BEFORE =
  /(?:\b(?:by|due|before|until|deadline|target|plan|milestone|eta|launch|release|next \w+)(?: date| on)?|下次\S{0,6}|截[止至](?:日期)?|预计|计划于?)[\s:：(（]*$/i;
const DEADLINE_AFTER = /^\s*[之以]?前/;
const RUNS_ON = /^ ?(?![周週星])\p{L}/u;
const LONGEST_HEAD = 200;

export function dateMark(line: Line, hints: DateHints): DateMark | undefined {
  const ofRow = line.dateCell && findDate(line.dateCell, hints)?.days;
  if (ofRow && ofRow.length > 0) return { days: ofRow, isStatement: true };
  const text = line.text.slice(0, LONGEST_HEAD).normalize("NFKC");
  const found = findDate(text, hints) ?? dateAlone(text, hints) ?? dateOfTitle(text, hints);
  if (!found?.days.length) return undefined;
  const [before, after] = [text.slice(0, found.start), text.slice(found.end)];
  if (DEADLINE_BEFORE.test(before) || DEADLINE_AFTER.test(after)) return undefined;

  const until = /^\s*(?:[-–—~至到]|to)/.test(after) ? findDate(after, { ...hints, near: found.days[0]! }) : undefined;
  const middle = middleOf(found.days[0]!, found.last ?? until?.days[0] ?? NaN);
  const days = middle === undefined ? found.days : [middle];

  const rest = `${before} ${after.slice(until?.end ?? 0)}`;
  if (sectionNamed(before.replace(/[\s(]+$/, "")) === "next_week") return undefined;
  const isTitle =
    !hasWords(rest) ||
    /^held (?:at|in) /i.test(rest) ||
    (rest.length <= 60 && TITLE_END.test(rest.replace(AROUND, "")));
  if (line.level !== undefined || line.isBold || isTitle) return { days, isStatement: false };
  return hasWords(before) ? undefined : { days, isStatement: true, isLoose: !found.hasYear && RUNS_ON.test(after) };
}

/** "12/21" and "Week 52" are dates only where they stand alone: "3/4 done" is none, and nor is the version 1.2. */
function dateAlone(text: string, hints: DateHints): FoundDate | undefined {
  if (/^(?:\d\.\d\d?|\d\d\.\d)$/.test(text)) return undefined;
  const days = shortDate(text, hints) ?? shortDate(text.replace(AROUND, "").replace(/[\s,:()]/g, ""), hints);
  return days && { start: 0, end: text.length, days };
}

/** As in "Standup 12/22" or "周报（12.21-12.25）". */
function dateOfTitle(text: string, hints: DateHints): FoundDate | undefined {
  const match = /(\d\d?(?:\/\d\d?|[./]\d\d? ?[–~至-] ?\d\d?[./]\d\d?))\)?$/.exec(text);
  if (!match || !TITLE_END.test(text.slice(0, match.index))) return undefined;
  const ends = shortRange(match[1]!, hints);
  const middle = ends.length === 2 ? middleOf(ends[0]!, ends[1]!) : undefined;
  return { start: match.index, end: text.length, days: middle === undefined ? [...new Set(ends)] : [middle] };
}

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text.replace(AROUND, ""));
}
