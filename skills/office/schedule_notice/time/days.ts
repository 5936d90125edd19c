import { Temporal } from "temporal-polyfill";
import type { CalendarDate, Parts } from "./parts.js";
import { question } from "./question.js";

type Day = Temporal.PlainDate;

/** A date without a year that passed this few days ago, in this year, is a slip, not a plan for next year. */
const JUST_PAST = 31;
const STRICT = { overflow: "reject" } as const;

/** Every day that the phrase may mean, or undefined if it names none. */
export function daysOf(parts: Parts, today: Day): Day[] | undefined {
  const { dates, daysAhead, weekday, weeksAhead, monthsAhead, yearsAhead, delay } = parts;
  if (parts.sameTime && !(dates ?? weekday ?? daysAhead ?? delay) && (weeksAhead ?? monthsAhead ?? yearsAhead))
    return [shift(today, { weeks: weeksAhead, months: monthsAhead, years: yearsAhead })];
  const lacksDay = !dates && (monthsAhead ?? yearsAhead) !== undefined;
  if (lacksDay || (weeksAhead !== undefined && !weekday)) throw question("Which day is it on?");

  const counted = (delay ?? daysAhead) === undefined ? undefined : [shift(today.add({ days: daysAhead ?? 0 }), delay)];
  const dated = dates?.map((date) => dayOf(date, parts, today));
  const inWeek = weeksAhead === undefined ? undefined : [weekdayIn(today, weeksAhead, weekday!)];
  const [first, ...others] = [dated, counted, inWeek].filter((days) => days !== undefined);
  if (!first) return weekday ? weekdaysOf(parts, today) : undefined;

  const agreed = first.filter(
    (day) => (weekday ?? day.dayOfWeek) === day.dayOfWeek && others.every(([other]) => other!.equals(day)),
  );
  if (agreed.length > 0) return agreed;
  const name = first[0]!.toLocaleString("en", { weekday: "long" });
  throw question(`${first[0]} is a ${name}, which does not fit the rest of the time. Which day do you mean?`);
}

function shift(day: Day, { years = 0, months = 0, weeks = 0, days = 0 }: Parts["delay"] = {}): Day {
  return day.add({ years, months, weeks, days }, STRICT);
}

function dayOf(date: CalendarDate, { monthsAhead, yearsAhead, weekday }: Parts, today: Day): Day {
  const { month, day } = date;
  const twice = (month && monthsAhead !== undefined) || (yearsAhead !== undefined && (date.year || !month));
  if (twice) throw question("Which month and year is it in?");
  const year = yearsAhead === undefined ? date.year : today.year + yearsAhead;
  const within = (first: Day, overflow: "reject" | "constrain" = "reject"): Day =>
    first.with({ day: dayIn(first, date, weekday) }, { overflow });

  const named = { year: year ?? today.year, month: month ?? today.month, day: 1 };
  const first = Temporal.PlainDate.from(named, STRICT).add({ months: monthsAhead ?? 0 });
  if ((year ?? monthsAhead) !== undefined) return within(first);
  const near = within(first, "constrain");
  // A weekday that fits the date which has passed shows that it is the one meant.
  const stands = near.until(today).days <= (month ? JUST_PAST : 0) || (near.day === day && near.dayOfWeek === weekday);
  return within(stands ? first : first.add(month ? { years: 1 } : { months: 1 }));
}

/** The number of the day in the month that starts at `first`. */
function dayIn(first: Day, { day, countsWeekdays }: CalendarDate, weekday = NaN): number {
  if (!countsWeekdays) return day === -1 ? first.daysInMonth : day;
  const earliest = 1 + ((weekday - first.dayOfWeek + 7) % 7);
  return earliest + 7 * (day === -1 ? Math.floor((first.daysInMonth - earliest) / 7) : day - 1);
}

/** Weeks start on Monday. */
function weekdayIn(today: Day, weeks: number, weekday: number): Day {
  return today.add({ days: weeks * 7 + weekday - today.dayOfWeek });
}

function weekdaysOf({ weekday, which }: Parts, today: Day): Day[] {
  const coming = today.add({ days: (weekday! - today.dayOfWeek + 7) % 7 });
  const following = coming.add({ weeks: 1 });
  if (coming.equals(today)) return { this: [today], next: [following], either: [today, following] }[which ?? "either"];
  // "Next Friday" is the first to come, or the one in next week. On a Sunday, next week may or may not have begun.
  const inThisWeek = weekday! > today.dayOfWeek || today.dayOfWeek === 7;
  return which === "next" && inThisWeek ? [coming, following] : [coming];
}
