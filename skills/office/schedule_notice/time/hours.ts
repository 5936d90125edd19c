import type { Parts, Period } from "./parts.js";
import { question } from "./question.js";

/** The hours of each part of a day. From 24 on, they are the small hours that follow it. */
const HOURS: Record<Period, [from: number, to: number][]> = {
  dawn: [[0, 6]],
  morning: [[1, 11]],
  noon: [[11, 14]],
  afternoon: [[12, 19]],
  evening: [[16, 24]],
  night: [[17, 28]],
  midnight: [
    [0, 4],
    [22, 28],
  ],
};

/** Every hour that the phrase may mean, counted from the start of its day. */
export function hoursOf({ clock, meridiem, period, landmark }: Parts): number[] {
  if (!clock && !landmark) throw question("At what time of day is it?");
  const { hour, minute = 0, second = 0, padded } = clock ?? { hour: 12 };
  if (!(hour <= 24 && Math.abs(minute) < 60 && second < 60)) throw new RangeError("No such time.");

  // "A quarter to twelve" is still in the morning.
  if (hour === 12 && minute < 0 && period === "morning") return [12];
  const periods = [period, landmark].filter((each) => each !== undefined);
  const overnight = periods.some((each) => HOURS[each].some(([, to]) => to >= 24));
  const exact = hour > 12 || (!meridiem && periods.length === 0 && (hour === 0 || padded));
  const onDial = hour === 0 ? [0, 24] : [hour % 12, (hour % 12) + 12, (hour % 12) + 24];
  const hours = (exact ? [hour] : onDial.filter((each) => each < 24 || overnight))
    .filter((each) => !meridiem || each % 24 < 12 === (meridiem === "am"))
    .filter((each) => periods.every((name) => HOURS[name].some(([from, to]) => each >= from && each <= to)));
  if (hours.length === 0)
    throw question(`The hour ${hour} does not fit that part of the day. What time is it on a 24-hour clock?`);
  // Nobody means midnight by a plain twelve.
  return hour === 12 && !meridiem && periods.length === 0 ? [12] : hours;
}
