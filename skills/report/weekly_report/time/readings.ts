// From the parts of a written date to the days that it may mean.
import { type Day, dayOf, mondayOfWeek, yearOf } from "./days.js";

export interface DateHints {
  /** A date with no year is the one nearest to this. */
  near: Day;
  order?: "day-first" | "month-first";
}

/** A form's named groups. `to` is the second half of "Dec 21–27". */
export type Parts = Partial<Record<"year" | "month" | "date" | "to" | "mark" | "week", string>>;
type Read = (parts: Parts, hints: DateHints) => (Day | undefined)[];

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
export const HAN_DIGITS = "〇一二三四五六七八九";

/** From digits, Chinese numerals or a month's name. */
function numberOf(text = ""): number {
  const month = MONTHS.indexOf(text.slice(0, 3).toLowerCase()) + 1;
  const digits = text.replace(/^十/, "一十").replace(/十$/, "〇").replace("十", "").replace(/[○零]/g, "〇");
  return month || Number(digits.replace(/\D/g, (digit) => String(HAN_DIGITS.indexOf(digit))));
}

function inYear(year: string | undefined, { near }: DateHints, dayIn: (year: number) => Day | undefined) {
  if (year) return [dayIn(numberOf(year) + (year.length === 2 ? 2000 : 0))];
  return [-1, 0, 1]
    .flatMap((shift) => dayIn(yearOf(near) + shift) ?? [])
    .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
    .slice(0, 1);
}

export const calendar: Read = ({ year, month, date }, hints) =>
  inYear(year, hints, (each) => dayOf(each, numberOf(month), numberOf(date)));
export const week: Read = ({ year, week: number }, hints) =>
  inYear(year, hints, (each) => mondayOfWeek(each, Number(number)));
export const eitherOrder: Read = ({ year, month, date, mark }, hints) => [
  ...(hints.order === "day-first" || mark === "." ? [] : calendar({ year, month, date }, hints)),
  ...(hints.order === "month-first" && mark !== "." ? [] : calendar({ year, month: date, date: month }, hints)),
];
