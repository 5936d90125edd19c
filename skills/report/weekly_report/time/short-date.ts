import { type Day, middleOf } from "./days.js";
import { type DateHints, eitherOrder, week } from "./readings.js";

/** A text that is only "12/21" or "Week 52". Among other words, these are fractions, versions or a project's own weeks. */
export function shortDate(text: string, hints: DateHints): Day[] | undefined {
  const numbered = /^(?:week[ _-]?|w|第)(?<week>\d\d?)[周週]?$/i.exec(text)?.groups;
  const [, month, date] = /^(\d\d?)[-/.](\d\d?)$/.exec(text) ?? [];
  const days = numbered ? week(numbered, hints) : month ? eitherOrder({ month, date }, hints) : undefined;
  return days && [...new Set(days)].filter((day) => day !== undefined);
}

/** The same for a range too, such as "12.21-12.27": every reading of both its ends. */
export function shortRange(text: string, hints: DateHints): Day[] {
  const ends = text.split(/ ?(?:[–~至到]|to|(?<=[/.]\d\d? ?)-) ?/).map((end) => shortDate(end, hints) ?? []);
  if (ends.length !== 2) return ends.length === 1 ? ends[0]! : [];
  // 11.2-11.6 is five days in November, not February to June.
  const pairs = ends[0]!.flatMap((from) => ends[1]!.map((to) => [from, to] as const));
  const weeks = pairs.filter(([from, to]) => middleOf(from, to) !== undefined);
  return (weeks.length > 0 ? weeks : pairs).flat();
}
