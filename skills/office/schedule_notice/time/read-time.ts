import type { Temporal } from "temporal-polyfill";
import { readIso } from "./iso.js";
import { question } from "./question.js";
import type { Warn } from "./resolve.js";

/** The one moment that a text means to someone at `now`, which may be past. Otherwise it throws a question. */
export async function readTime(
  text: string,
  now: Temporal.ZonedDateTime,
  warn: Warn = () => {},
): Promise<Temporal.ZonedDateTime> {
  try {
    const time = readIso(text.trim(), now.timeZoneId) ?? (await import("./phrase.js")).readPhrase(text, now, warn);
    if (time.year > now.year + 100) throw question(`"${text}" is over 100 years away. Which year do you mean?`);
    return time;
  } catch (error) {
    // Temporal's way to refuse 30 February, or an offset that its zone does not have.
    if (!(error instanceof RangeError)) throw error;
    throw question(`"${text}" names a date, time or zone that does not exist. Which do you mean?`);
  }
}
