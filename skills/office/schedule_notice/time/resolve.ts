import { Temporal } from "temporal-polyfill";
import { daysOf } from "./days.js";
import { hoursOf } from "./hours.js";
import { isoText, onlyMoment } from "./iso.js";
import type { Parts } from "./parts.js";
import { question } from "./question.js";

type Moment = Temporal.ZonedDateTime;
/** Told of a reading that is the usual one, but not the only one. */
export type Warn = (warning: string) => void;

/** Until this hour, "tonight" can be the night that is still going on. */
const DAYBREAK = 5;
/** On the 24-hour clock these are usual times to meet. An earlier hour is as likely to be one of the afternoon. */
const MORNING_HOURS = [8, 9, 10, 11];

/** Works out every reading of the parts. One that is past gives way to one that is not; if several remain, it asks. */
export function resolve(parts: Parts, now: Moment, warn: Warn): Moment {
  const zones = parts.zones ?? [now.timeZoneId];
  if (parts.delay?.seconds !== undefined) {
    const { delay, zones: _, leansTo24: __, ...others } = parts;
    if (Object.keys(others).length > 0) throw question("It gives both a delay and a date or time. Which do you mean?");
    return now.withTimeZone(zones[0]!).add(delay, { overflow: "reject" });
  }

  const readings = zones.flatMap((zone) =>
    wallTimes(parts, now, zone).map((wall) => ({ wall, zone, moment: wall.toZonedDateTime(zone) })),
  );
  const distinct = readings.filter(
    ({ moment }, at) => readings.findIndex((other) => sameInstant(other.moment, moment)) === at,
  );
  const coming = distinct.filter(({ moment }) => moment.epochMilliseconds > now.epochMilliseconds);
  // Which of 03/04 is the month depends on the writer, and not on which reading is still to come.
  const left = coming.length === 0 ? distinct.slice(-1) : (parts.dates?.length ?? 0) > 1 ? distinct : coming;
  const { wall, zone } = left[0]!;
  if (left.length === 1) return onlyMoment(wall, zone);

  const [earliest, evening] = left.toSorted((one, other) => Temporal.ZonedDateTime.compare(one.moment, other.moment));
  const isMorning = parts.leansTo24 && left.length === 2 && MORNING_HOURS.includes(earliest!.wall.hour);
  if (isMorning && evening!.wall.equals(earliest!.wall.add({ hours: 12 }))) {
    warn("The time has no am or pm (上午 or 下午), and was read as in the morning.");
    return onlyMoment(earliest!.wall, earliest!.zone);
  }

  const hourDiffers = left.some((other) => other.wall.hour !== wall.hour);
  const sameHour = left.filter((other) => other.wall.hour === wall.hour);
  const doubts = [
    hourDiffers && "Is it am or pm (上午 or 下午)?",
    sameHour.some((other) => !other.wall.equals(wall)) &&
      ((parts.dates?.length ?? 0) > 1 ? "Which number is the day, and which the month?" : "Which day is it on?"),
    left.some((other) => other.zone !== zone) && "Which zone is it, and is that standard or daylight saving time?",
  ];
  const choices = left
    .map(({ moment }) => moment)
    .sort(Temporal.ZonedDateTime.compare)
    .slice(0, 4);
  throw question(doubts.filter(Boolean).join(" "), choices.map(isoText));
}

function sameInstant(one: Moment, other: Moment): boolean {
  return one.epochMilliseconds === other.epochMilliseconds;
}

function wallTimes(parts: Parts, now: Moment, zone: string): Temporal.PlainDateTime[] {
  const there = now.withTimeZone(zone).toPlainDateTime();
  const today = there.toPlainDate();
  // "Tomorrow 9am New York time" may be the user's tomorrow or New York's.
  const days = [today, now.toPlainDate()].flatMap((from) => daysOf(parts, from) ?? []);
  const { delay, clock, landmark, period, meridiem } = parts;
  const hasTime = clock ?? landmark ?? period ?? meridiem;
  if (delay && !hasTime) return days.slice(0, 1).map((day) => day.toPlainDateTime(there));
  if (parts.sameTime && !hasTime && days.length > 0) return days.map((day) => day.toPlainDateTime(there));

  const hours = hoursOf(parts);
  const at = (day: Temporal.PlainDate, hour: number): Temporal.PlainDateTime =>
    day
      .toPlainDateTime()
      .add({ hours: hour })
      .add({ minutes: clock?.minute ?? 0 })
      .add({ seconds: clock?.second ?? 0 });
  const isAhead = (wall: Temporal.PlainDateTime): boolean => Temporal.PlainDateTime.compare(wall, there) > 0;
  const next = (hour: number): Temporal.PlainDateTime =>
    [0, 24, 48].map((later) => at(today, (hour % 24) + later)).find(isAhead)!;

  if (days.length === 0) {
    // Said at eight in the evening, a bare "10:30" may well be tonight's.
    const tonight =
      clock?.padded && [10, 11].includes(clock.hour) && hours[0] === clock.hour && !(period ?? meridiem ?? landmark);
    return [
      ...hours.map(next),
      ...(tonight && !isAhead(at(today, clock.hour)) ? [at(today, clock.hour + 12)].filter(isAhead) : []),
    ];
  }
  const stillTonight = (hour: number): boolean => parts.daysAhead === 0 && hour >= 24 && there.hour < DAYBREAK;
  return days.flatMap((day) => hours.map((hour) => (stillTonight(hour) ? next(hour) : at(day, hour))));
}
