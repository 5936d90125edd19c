import { Temporal } from "temporal-polyfill";
import { question } from "./question.js";
import { offsetZone } from "./zones.js";

const ISO =
  /^(\d{4}-?\d\d-?\d\d(?:[T ]\d\d:?\d\d(?::?\d\d(?:[.,]\d+)?)?|T\d\d))(Z|[+-]\d\d(?::?\d\d)?)?(\[[\w/+:-]+\])?$/i;
/** "2027-01-05 09:00-10:00" is more likely an hour's meeting than a time in Hawaii. */
const RANGE = / \d\d:\d\d-\d\d(:\d\d)?$/;

/** Undefined when the text is not an ISO 8601 date and time. */
export function readIso(text: string, zone: string): Temporal.ZonedDateTime | undefined {
  const [, wall, offset, named] = ISO.exec(text) ?? [];
  if (!wall || RANGE.test(text)) return undefined;
  if (offset && named) return Temporal.ZonedDateTime.from(text);
  return onlyMoment(Temporal.PlainDateTime.from(wall), named?.slice(1, -1) ?? (offset ? offsetZone(offset) : zone));
}

/** Asks back when a change of the clocks skips or repeats this reading. */
export function onlyMoment(wall: Temporal.PlainDateTime, zone: string): Temporal.ZonedDateTime {
  const earlier = wall.toZonedDateTime(zone, { disambiguation: "earlier" });
  const later = wall.toZonedDateTime(zone, { disambiguation: "later" });
  if (earlier.equals(later)) return earlier;
  const fault = earlier.toPlainDateTime().equals(wall) ? "comes twice" : "is skipped";
  const text = `${wall} ${fault} in ${zone}, as daylight saving time changes the clocks. Which time do you mean?`;
  throw question(text, [earlier, later].map(isoText));
}

export function isoText(time: Temporal.ZonedDateTime): string {
  return time.toString({ timeZoneName: "never", smallestUnit: "second" });
}
