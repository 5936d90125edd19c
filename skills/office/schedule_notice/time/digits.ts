// Dates and times in figures, which both languages share.
import { type CalendarDate, type Rule, rule } from "./parts.js";

/** A number must end here, and not run on into a longer figure. */
export const END = String.raw`(?![:./]?\d)`;
const MERIDIEM = String.raw` ?[ap]m?\b`;

function dayAndMonth(first: string, second: string, year?: number): CalendarDate[] {
  const orders = [
    { year, month: +first, day: +second },
    { year, month: +second, day: +first },
  ];
  const possible = orders.filter(({ month }) => month <= 12);
  return possible.length > 0 ? possible : orders;
}

export const DIGITS: Rule[] = [
  rule(String.raw`(\d{4})([-/.])(\d\d?)\2(\d\d?)${END}(?:[日号]|t(?=\d))?`, (_, year, __, month, day) => ({
    dates: [{ year: +year, month: +month, day: +day }],
    leansTo24: true,
  })),
  rule(String.raw`(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)${END}(?!${MERIDIEM})`, (_, first, __, second, last) => {
    const dates = dayAndMonth(first, second, last.length === 4 ? +last : 2000 + +last);
    const yearFirst = { year: 2000 + +first, month: +second, day: +last };
    // 27/01/15 may start with its year, unless that year is long gone.
    const either =
      last.length === 2 && +second <= 12 && +last <= 31 && yearFirst.year >= new Date(Date.now()).getFullYear() - 1;
    return { dates: either ? [...dates, yearFirst] : dates };
  }),
  rule(String.raw`(\d\d?)/(\d\d?)${END}[日号]?`, (_, first, second) => ({ dates: dayAndMonth(first, second) })),
  // Only before a time of day, since "3-5" is otherwise a span.
  rule(String.raw`^(\d\d?)-(\d\d?)(?= \d\d?:)`, (_, first, second) => ({ dates: dayAndMonth(first, second) })),
  rule(String.raw`(\d\d?):(\d\d)(?::(\d\d))?${END}(?: ?(?:hours|hrs|h)\b|分)?`, (_, hour, minute, second = "0") => ({
    clock: { hour: +hour, minute: +minute, second: +second, padded: hour.length === 2 },
  })),
];
