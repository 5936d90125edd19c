import { type Arguments, UsageError } from "../arguments.js";

const UNITS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const AGO = /^(\d+(?:\.\d+)?) ?([smhdw])$/i;
const DATE =
  /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[T ]+(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)?)?$/i;

export function periodOf(given: Arguments, now = Date.now()): { since?: number; until?: number } {
  const [since, until] = ["since", "until"].map((flag) => {
    const text = given.value(flag);
    const time = text === undefined ? undefined : timeOf(text, now, flag === "until");
    if (!Number.isNaN(time)) return time;
    throw new UsageError(
      `--${flag} is "${text}", but must be a time ago, such as 2h or 7d, or a date, such as 2027-01-31 or "2027-01-31 14:00".`,
    );
  });
  if (since! >= until!) throw new UsageError("--since must be earlier than --until.");
  return { since, until };
}

/** NaN for anything else. A time with no zone is local. As the end of a period, a day means the whole of that day. */
export function timeOf(given: string, now: number, isEnd: boolean): number {
  const text = given.normalize("NFKC").trim();
  const [, count, unit] = AGO.exec(text) ?? [];
  if (unit) return now - Number(count) * UNITS[unit.toLowerCase() as keyof typeof UNITS];
  const [, year, month = "", day = "", hour, minute = "00", second = "00", fraction = "", zone = ""] =
    DATE.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  // Date would take the 30th of February for a day in March.
  if (new Date(date).toJSON()?.slice(0, 10) !== date) return NaN;
  const time = new Date(
    `${date}T${(hour ?? "0").padStart(2, "0")}:${minute}:${second}${fraction}${zone.toUpperCase()}`,
  );
  return isEnd && hour === undefined ? time.setDate(time.getDate() + 1) : time.getTime();
}
