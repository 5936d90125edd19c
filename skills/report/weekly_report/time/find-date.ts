import { type Day, dayOf, mondayOfWeek, yearOf } from "./days.js";

export interface FoundDate {
  start: number;
  end: number;
  /** Two if it can be read both ways, as 03/04/2026 can, and none if there is no such day. */
  days: Day[];
}

export interface DateHints {
  /** A date with no year is the one nearest to this. */
  near: Day;
  order?: "day-first" | "month-first";
}

type Read = (parts: string[], hints: DateHints) => (Day | undefined)[];

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = String.raw`(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)(?![a-z])\.?`;
const DATE = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`((?:19|20)\d\d)`;
const AND_YEAR = String.raw`(?:,?[ _-]${YEAR})?`;
/** The second half of "Dec 21–27", which would hide the year after it. */
const TO_DATE = String.raw`(?: ?[–-] ?\d\d?(?![\d:]))?`;

const monthOf = (name = ""): number => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const form = (source: string, read: Read) => ({ pattern: new RegExp(`(?<![\\da-z])${source}(?!\\d)`, "i"), read });
const inYear = (year: string | undefined, { near }: DateHints, dayIn: (year: number) => Day | undefined) =>
  year
    ? [dayIn(Number(year))]
    : [-1, 0, 1]
        .flatMap((shift) => dayIn(yearOf(near) + shift) ?? [])
        .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
        .slice(0, 1);
const calendar = (year: string | undefined, month: unknown, date: unknown, hints: DateHints) =>
  inYear(year, hints, (each) => dayOf(each, Number(month), Number(date)));
const week = (year: string | undefined, number: unknown, hints: DateHints) =>
  inYear(year, hints, (each) => mondayOfWeek(each, Number(number)));

const FORMS = [
  form(String.raw`${YEAR}([-/._])(\d\d?)\2(\d\d?)`, ([year, , month, date], hints) =>
    calendar(year, month, date, hints),
  ),
  form(String.raw`${YEAR}([01]\d)([0-3]\d)`, ([year, month, date], hints) => calendar(year, month, date, hints)),
  form(String.raw`(?:${YEAR} ?年 ?)?(\d\d?) ?月 ?(\d\d?) ?[日号號]?`, ([y, m, d], hints) => calendar(y, m, d, hints)),
  form(`${MONTH}[ _-]?${DATE}${TO_DATE}${AND_YEAR}`, ([m, d, y], hints) => calendar(y, monthOf(m), d, hints)),
  form(`${DATE}${TO_DATE}(?: of)?[ _-]?${MONTH}${AND_YEAR}`, ([d, m, y], hints) => calendar(y, monthOf(m), d, hints)),
  form(String.raw`(\d\d?)([-/.])(\d\d?)\2${YEAR}`, ([first, mark, second, year], hints) => [
    ...(hints.order === "day-first" || mark === "." ? [] : calendar(year, first, second, hints)),
    ...(hints.order === "month-first" && mark !== "." ? [] : calendar(year, second, first, hints)),
  ]),
  form(String.raw`${YEAR}(?:[ _-]?w(?:eek)?[ _-]?| ?年 ?第 ?)(\d\d?)(?: ?[周週])?`, ([y, n], hints) =>
    week(y, n, hints),
  ),
  form(String.raw`week (\d\d?)(?:,| of)? ${YEAR}`, ([number, year], hints) => week(year, number, hints)),
];

/** The first date in a text. A numbered week counts as its Monday. */
export function findDate(text: string, hints: DateHints): FoundDate | undefined {
  if (!/\d/.test(text)) return undefined;
  let first: FoundDate | undefined;
  for (const { pattern, read } of FORMS) {
    const match = pattern.exec(text);
    if (!match || (first && first.start <= match.index)) continue;
    const days = [...new Set(read(match.slice(1), hints))].filter((day) => day !== undefined);
    first = { start: match.index, end: match.index + match[0].length, days };
  }
  return first;
}

/** One date such as 25/12/2026 tells how to read the others in its text. */
export function dateOrder(text: string): DateHints["order"] {
  if (/(?<!\d)(?:1[3-9]|[23]\d)[-/]\d\d?[-/]\d{4}/.test(text)) return "day-first";
  return /(?<!\d)\d\d?[-/](?:1[3-9]|[23]\d)[-/]\d{4}/.test(text) ? "month-first" : undefined;
}

/** Notes are about the past: this `near` gives a date with no year one from eleven months before a day to one after. */
export const notLongAfter = (day: Day): Day => day - 150;

/** The Monday of a week that is given with no year. */
export const nearestWeek = (number: number, hints: DateHints): Day[] =>
  week(undefined, number, hints).filter((day) => day !== undefined);
