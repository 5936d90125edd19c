import type { Day } from "./days.js";
import { calendar, type DateHints, eitherOrder, HAN_DIGITS, type Parts, week } from "./readings.js";

export interface FoundDate {
  start: number;
  end: number;
  /** Two if it can be read both ways, as 03/04/2026 can, and none if there is no such day. */
  days: Day[];
  /** The end of a range within one month. */
  last?: Day;
  hasYear?: boolean;
}

const MONTH = String.raw`(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)(?![a-z])\.?`;
const DATE = String.raw`(?<date>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const AND_YEAR = String.raw`(?:,?[ _-]${YEAR})?`;
const TO_DATE = String.raw`(?: ?[–-] ?(?<to>\d\d?)(?:st|nd|rd|th)?(?![\d:]))?`;
const HAN_NUMBER = `[十${HAN_DIGITS}]{1,3}`;
const HAN_YEAR = String.raw`(?:(?<year>(?:19|20)?\d\d|[○零${HAN_DIGITS}]{4}) ?年 ?)?`;

const form = (source: string, read = calendar) => ({ pattern: new RegExp(`(?<![\\da-z])${source}(?!\\d)`, "i"), read });

const FORMS = [
  form(String.raw`${YEAR}(?<mark>[-/._])(?<month>\d\d?)\k<mark>(?<date>\d\d?)`),
  form(String.raw`${YEAR}(?<month>[01]\d)(?<date>[0-3]\d)`),
  form(String.raw`${HAN_YEAR}(?<month>\d\d?) ?月 ?${DATE} ?[日号號]?(?: ?[–~至到-] ?(?<to>\d\d?)[日号號])?`),
  form(`${HAN_YEAR}(?<month>${HAN_NUMBER})月(?<date>${HAN_NUMBER})[日号號]`),
  form(String.raw`${DATE}-${MONTH}-(?<year>\d\d)`),
  form(`${MONTH}[ _-]?${DATE}${TO_DATE}${AND_YEAR}`),
  // "3 may be affected" is no date.
  form(`${DATE}${TO_DATE}(?: of)?[ _-]?(?!may (?:be|have|not|need|still|also)\\b)${MONTH}${AND_YEAR}`),
  form(String.raw`(?<month>\d\d?)(?<mark>[-/.])${DATE}\k<mark>${YEAR}`, eitherOrder),
  form(String.raw`(?<month>\d\d?)/${DATE}/(?<year>\d\d)`, eitherOrder),
  form(String.raw`${YEAR}(?:[ _-]?w(?:eek)?[ _-]?| ?年 ?第 ?)(?<week>\d\d?)(?: ?[周週])?`, week),
  form(String.raw`week (?<week>\d\d?)(?:,| of)? ${YEAR}`, week),
];

/** The first date in a text. A numbered week counts as its Monday. */
export function findDate(text: string, hints: DateHints): FoundDate | undefined {
  if (!/[\d月]/.test(text)) return undefined;
  let first: FoundDate | undefined;
  for (const { pattern, read } of FORMS) {
    const match = pattern.exec(text);
    if (!match || (first && first.start <= match.index)) continue;
    const parts: Parts = match.groups!;
    const days = [...new Set(read(parts, hints))].filter((day) => day !== undefined);
    const length = Number(parts.to) - Number(parts.date);
    const last = length > 0 && days.length > 0 ? days[0]! + length : undefined;
    first = { start: match.index, end: match.index + match[0].length, days, last, hasYear: Boolean(parts.year) };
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
