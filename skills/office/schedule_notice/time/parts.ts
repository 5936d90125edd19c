import { question } from "./question.js";

export type Period = "dawn" | "morning" | "noon" | "afternoon" | "evening" | "night" | "midnight";
export type Unit = "years" | "months" | "weeks" | "days" | "hours" | "minutes" | "seconds";

export interface CalendarDate {
  year?: number;
  month?: number;
  /** -1 is the month's last. */
  day: number;
  /** `day` counts the days that fall on the phrase's weekday, as in "the first Monday of June". */
  countsWeekdays?: true;
}

export interface Clock {
  hour: number;
  /** Negative for "a quarter to". */
  minute?: number;
  second?: number;
  /** Written as on a 24-hour clock, as 09:30 and 10:30 are. */
  padded?: boolean;
}

/** What a phrase says, before any of it is worked out. A list holds every way to read one piece. */
export interface Parts {
  dates?: CalendarDate[];
  /** Days from today: 1 for tomorrow. */
  daysAhead?: number;
  /** Monday is 1. */
  weekday?: number;
  /** "This" or "next", said of a weekday. */
  which?: "this" | "next";
  weeksAhead?: number;
  monthsAhead?: number;
  yearsAhead?: number;
  /** "In two hours". */
  delay?: Partial<Record<Unit, number>>;
  clock?: Clock;
  meridiem?: "am" | "pm";
  period?: Period;
  /** "Noon" or "midnight", which is a time by itself and can also stand beside an hour or a period. */
  landmark?: "noon" | "midnight";
  zones?: string[];
  /** Written in a way that is used with the 24-hour clock: in Chinese, or after a date that starts with its year. */
  leansTo24?: true;
  /** "This time tomorrow". */
  sameTime?: true;
}

/** A piece of a phrase. `read` gets the match and its groups, and gives undefined if it is not that piece after all. */
export interface Rule {
  pattern: RegExp;
  read(...match: string[]): Parts | undefined;
}

export function rule(pattern: string, read: Rule["read"] = () => ({})): Rule {
  return { pattern: new RegExp(pattern, "y"), read };
}

/** A piece that has no one meaning. */
export function asking(pattern: string, text: string): Rule {
  return rule(pattern, (piece) => {
    throw question(`"${piece}" ${text}`);
  });
}

/** Reads from left to right, by the first rule that fits. Every character must belong to a piece. */
export function scan(text: string, rules: readonly Rule[]): Parts {
  const parts: Record<string, unknown> = {};
  for (let at = 0; at < text.length;) {
    const [piece, found] = pieceAt(text, at, rules);
    for (const [name, value] of Object.entries(found)) {
      if (value === undefined) continue;
      if (name in parts && JSON.stringify(parts[name]) !== JSON.stringify(value)) {
        throw question(`"${piece}" adds a second date, time or zone. Which one do you mean?`);
      }
      parts[name] = value;
    }
    at += piece.length;
  }
  return parts;
}

function pieceAt(text: string, at: number, rules: readonly Rule[]): [string, Parts] {
  for (const { pattern, read } of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    const found = match?.[0] && read(...match);
    if (found) return [match[0], found];
  }
  const example = '"tomorrow at 3pm", "明天下午三点" or "2030-01-15 15:00"';
  throw question(
    `"${text.slice(at)}" is not understood as part of a time. When is it? Give only that, as in ${example}.`,
  );
}

/** Adds up "1.5 hours" and "20 minutes". Half a month or half a day has no one length, and gives undefined. */
export function delayOf(amounts: [number, Unit][], sign: number): Parts | undefined {
  const seconds: Partial<Record<Unit, number>> = { hours: 3600, minutes: 60, seconds: 1 };
  if (new Set(amounts.map(([, unit]) => unit)).size < amounts.length) return undefined;
  const delay: Parts["delay"] = {};
  for (const [amount, unit] of amounts) {
    const length = seconds[unit];
    if (Number.isNaN(amount) || (!length && !Number.isInteger(amount))) return undefined;
    if (length) delay.seconds = (delay.seconds ?? 0) + sign * Math.round(amount * length);
    else delay[unit] = sign * amount;
  }
  return { delay };
}
