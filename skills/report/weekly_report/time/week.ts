import { SkillError } from "@skills/core";
import { type Day, middleOf, mondayOf, mondayOfWeek, weekYearOf } from "./days.js";
import { findDate, notLongAfter } from "./find-date.js";
import { shortRange } from "./short-date.js";

const WEEK = "[个個]?(?:周|週|星期|礼拜|禮拜)";
const THIS_WEEK = `(?:this|current) week|[本这這]一?${WEEK}`;
const LAST_WEEK = `(?:last|previous|prior|past) week|(?<![上线線])[上前]一?${WEEK}`;
/** Each phrase, and how many days from today it points to. */
const PHRASES: [string, number][] = [
  [`|this|current|now|today|今天|${THIS_WEEK}`, 0],
  [`last|previous|${LAST_WEEK}`, -7],
  [`week before last|上上${WEEK}`, -14],
  [`next week|下一?${WEEK}`, 7],
  ["yesterday|昨天", -1],
];
const COUNTS = ["a|one|一", "two|两|兩|二", "three|三", "four|四"];

/** The Monday of the week that a phrase means. */
export function readWeek(phrase: string, today: Day): Day {
  const text = phrase
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .replace(/(?<=[a-z])-(?=week)/, " ")
    .trim()
    .replace(/^the |['’]s$|[的.。]$/g, "");
  const days = relative(text, today) ?? numbered(text, today) ?? dated(text, today);
  const mondays = new Set(days.map(mondayOf));
  if (mondays.size === 1) return [...mondays][0]!;
  const fault = mondays.size > 1 ? "can mean more than one week" : "is no week that could be read, or none that exists";
  const fix = "Write this week, last week, an ISO week such as 2026-W07, or one date in it such as 2026-02-10.";
  throw new SkillError("invalid_input", `week is ${JSON.stringify(phrase)}, which ${fault}. ${fix}`);
}

/** For when a model leaves `week` out, though the request names last week and no other. */
export function weekInRequest(request = ""): string {
  const names = (pattern: string): boolean => new RegExp(pattern, "i").test(request);
  return names(LAST_WEEK) && !names(THIS_WEEK) ? "last week" : "this week";
}

function relative(text: string, today: Day): Day[] | undefined {
  const is = (pattern: string, given: string): boolean => new RegExp(`^(?:${pattern})$`).test(given);
  const phrase = PHRASES.find(([pattern]) => is(pattern, text));
  if (phrase) return [today + phrase[1]];
  const count = new RegExp(`^(\\d{1,3}|[^\\d ]+?) ?(?:weeks? ago|${WEEK}[以之]?前)$`).exec(text)?.[1] ?? "";
  const weeks = Number(count) || COUNTS.findIndex((pattern) => is(pattern, count)) + 1;
  return weeks ? [today - 7 * weeks] : undefined;
}

/** With no year it is the latest such week that has begun, unless that is over a year ago. */
function numbered(text: string, today: Day): Day[] | undefined {
  const number = /^(?:week|c?w|第) ?(\d\d?) ?[周週]?$/.exec(text)?.[1];
  if (!number) return undefined;
  const mondays = [0, 1].flatMap((ago) => mondayOfWeek(weekYearOf(today) - ago, Number(number)) ?? []);
  return mondays.filter((monday) => monday <= today).slice(0, 1);
}

/** A date, or a range of a week or less. Other words could change its meaning. */
function dated(text: string, today: Day): Day[] {
  const ends = /before|after|since|[前后後]|以来/.test(text) ? [] : datesIn(text, today);
  const middle = ends.length > 1 ? middleOf(Math.min(...ends), Math.max(...ends)) : undefined;
  return middle === undefined ? ends : [middle];
}

/** Every reading of the date, or of both ends of the range. */
function datesIn(text: string, today: Day): Day[] {
  const hints = { near: notLongAfter(today) };
  const first = findDate(text, hints);
  if (!first) return shortRange(text.replace(/^week of /, ""), hints);
  if (first.days.length === 0) return [];
  const last = first.last ?? findDate(text.slice(first.end), { near: first.days[0]! })?.days ?? [];
  return first.days.concat(last);
}
