/** A calendar day, as the number of days since 1970-01-01. It has no zone, so a change of clocks cannot shift it. */
export type Day = number;

const MS = 86_400_000;

/** Undefined for a day that the calendar lacks, such as 30 February. */
export function dayOf(year: number, month: number, date: number): Day | undefined {
  const time = new Date(Date.UTC(year, month - 1, date));
  return time.getUTCMonth() === month - 1 && time.getUTCDate() === date ? time.getTime() / MS : undefined;
}

/** Tells the day of an instant in a zone. It throws a RangeError for an unknown zone. */
export function calendarIn(timeZone: string): (instant: number) => Day {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "numeric", day: "numeric" });
  return (instant) => {
    const [month, date, year] = format.format(instant).split("/").map(Number);
    return dayOf(year!, month!, date!)!;
  };
}

export const isoDate = (day: Day): string => new Date(day * MS).toISOString().slice(0, 10);
export const yearOf = (day: Day): number => new Date(day * MS).getUTCFullYear();
export const mondayOf = (day: Day): Day => day - ((new Date(day * MS).getUTCDay() + 6) % 7);

/** An ISO week belongs to the year of its Thursday. */
export const weekYearOf = (day: Day): number => yearOf(mondayOf(day) + 3);

/** Undefined if the year has no such week. */
export function mondayOfWeek(year: number, week: number): Day | undefined {
  const monday = mondayOf(dayOf(year, 1, 4)!) + (week - 1) * 7;
  return weekYearOf(monday) === year ? monday : undefined;
}

export function weekId(day: Day): string {
  const year = weekYearOf(day);
  const week = (mondayOf(day) - mondayOfWeek(year, 1)!) / 7 + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** A week that is written from its Sunday is the week of its middle. Undefined for a range longer than a week. */
export const middleOf = (from: Day, to: Day): Day | undefined =>
  to >= from && to - from <= 7 ? Math.floor((from + to) / 2) : undefined;
