import { END } from "./digits.js";
import { withFigures } from "./english-numbers.js";
import { asking, delayOf, type Parts, type Period, type Rule, rule, type Unit } from "./parts.js";

const r = String.raw;
const MONTH = r`(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?`;
const WEEKDAY = r`(mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?)\b\.?`;
/** What makes the number before it an hour, and so not a day or a year. */
const OF_CLOCK = r` ?(?:[ap]m?|oclock)\b`;
const DAY = r`(\d\d?)(?:th)?${END}(?!${OF_CLOCK})`;
const YEAR = r`(?:,? ?[-/]?((?:19|2\d)\d\d)${END}(?!${OF_CLOCK}| ?h))?`;
const PERIOD = "(?:morning|afternoon|evening|night|tonight)";
const AT = r`(?<=(?:\bat|\baround|\babout|\bby|@) ?)`;
const AMOUNT = r`(\d{1,6}(?:\.\d+)?|an?(?= )) ?(years?|yrs?|months?|weeks?|wks?|w|days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s)(?![a-z])`;
const AMOUNTS = r`${AMOUNT}(?:,? ?(?:and )?${AMOUNT})*`;

const UNITS: Record<string, Unit> = { y: "years", w: "weeks", d: "days", h: "hours", m: "minutes", s: "seconds" };
const AHEAD: Record<string, number> = { last: -1, this: 0, next: 1 };
const monthOf = (name: string): number => "janfebmaraprmayjunjulaugsepoctnovdec".indexOf(name.slice(0, 3)) / 3 + 1;
const weekdayOf = (name: string): number => "montuewedthufrisatsun".indexOf(name.slice(0, 3)) / 3 + 1;

function date(month: string, day: string, year?: string): Parts {
  return { dates: [{ year: year ? +year : undefined, month: monthOf(month), day: +day }] };
}

function delay(text: string, sign = 1): Parts | undefined {
  const amounts = [...text.matchAll(new RegExp(AMOUNT, "g"))].map(([, amount, unit]): [number, Unit] => [
    amount!.startsWith("a") ? 1 : +amount!,
    unit!.startsWith("mo") ? "months" : UNITS[unit![0]!]!,
  ]);
  return delayOf(amounts, sign);
}

/** Brings the many spellings of a word down to one. */
export function plainEnglish(text: string): string {
  return withFigures(text)
    .replace(/(?<![a-z])([ap])(?:\. ?| )m\b\.?/g, "$1m")
    .replace(/\bo ?['’]? ?clock\b/g, "oclock")
    .replace(/\b(?:tmrw?|tmw|(?:to|2)mm?orr?ow?|tmoro)\b/g, "tomorrow")
    .replace(/(?<=\d|noon|\d ?[ap]m)[ -]?ish\b/g, "")
    .replace(/\b(?:a|1) hundred(?: (?:and )?(\d\d?)\b)?/g, (_, rest = 0) => String(100 + +rest))
    .replace(/\b(?:a )?couple (?:of )?(?=hours|hrs|min)/g, "2 ")
    .replace(/\bhalf a (day|minute)\b/g, (_, unit) => (unit === "day" ? "12 hours" : "30 seconds"))
    .replace(/(?<=\bin \d+ ?(?:h|hrs?|hours?) ?)[0-5]\d$/, "$& minutes")
    .replace(/^\+ ?|\b(?:within|in)(?: the next| another)? (?=\d|an? )/g, "in ")
    .replace(/\b(?:an? )?half[ -](?:an )?hour\b/g, "30 minutes")
    .replace(/\b(?:(3) quarters|(?:a )?quarter) (?:of an )?hour\b/g, (_, three) => `${three ? 45 : 15} minutes`)
    .replace(
      /\b(\d+|an?) (?:and a half (hours?|minutes?)|(hours?|minutes?) and a half)/g,
      (_, whole, before, after) => `${parseInt(whole) || 1}.5 ${before ?? after}`,
    )
    .replace(/\ba fortnight\b/g, "2 weeks");
}

export const ENGLISH: Rule[] = [
  asking(r`(?:every|each|daily|weekly|monthly)\b.*`, "repeats, and a notice comes once. When is the first?"),
  asking(
    r`(?:eod|cob|close of business|end of (?:the )?day)\b`,
    "may be the end of work or midnight. What time is it?",
  ),
  rule(
    r`(?:([1-5])th|last) (?=${WEEKDAY} (?:of|in) (?:${MONTH}(?! ?\d{1,2}th)|(?:the|this|next) month))`,
    (_, nth, __, month) => ({
      dates: [{ month: month ? monthOf(month) : undefined, day: nth ? +nth : -1, countsWeekdays: true }],
    }),
  ),
  rule(r`(?<=(?:[1-5]th|last) ${WEEKDAY} )(?:of|in) (?:${MONTH}(?! ?\d{1,2}th)|the month)`),
  asking(r`[1-5]th ${WEEKDAY}`, "may count weekdays or name a day of the month. Which date is it?"),

  rule(r`(?:in|after) (?:about |around |exactly )?(${AMOUNTS})(?:['’]s?)?(?: time| from now)?`, (_, text) =>
    delay(text),
  ),
  rule(r`(${AMOUNTS}) (?:from now|later|(?=from (?:today|tomorrow)))`, (_, text) => delay(text)),
  // Alone, "15h" and "0900 hours" may be times of day.
  rule(r`^(?!\d{3,4} ?h|\d\d ?h(?:rs)?$|[7-9] ?h$)(${AMOUNTS})$`, (_, text) => delay(text)),
  rule(r`(?:this|same) time\b`, () => ({ sameTime: true })),
  rule(r`(${AMOUNTS}) ago\b`, (_, text) => delay(text, -1)),
  rule(r`(?<=(?:day|week)s? )from (?=today|tomorrow)`),

  rule(r`day after tomorrow\b`, () => ({ daysAhead: 2 })),
  rule(r`(yesterday|today|tomorrow)\b`, (day) => ({ daysAhead: ["yesterday", "today", "tomorrow"].indexOf(day) - 1 })),
  rule(r`(?:tonight|tonite)\b`, () => ({ daysAhead: 0, period: "night" })),
  rule(r`last night\b`, () => ({ daysAhead: -1, period: "night" })),
  rule(r`this (?=morning|afternoon|evening|noon)`, () => ({ daysAhead: 0 })),
  rule(r`(last|this|next) (week|month|year)\b`, (_, which, unit) => ({ [`${unit}sAhead`]: AHEAD[which] })),
  rule(r`this weekend\b(?=,? (?:on )?(?:sat|sun))`),
  rule(r`week after next\b`, () => ({ weeksAhead: 2 })),
  rule(r`(?:this )?(?:coming|upcoming) (?=${WEEKDAY})`),
  rule(r`(this|next) (?=${WEEKDAY})`, (_, which) => ({ which: which as Parts["which"] })),
  rule(r`(?<=${WEEKDAY} )(\d\d?)(?= (?:at|@) ?\d)`, (day) => ({ dates: [{ day: +day }] })),
  rule(WEEKDAY, (_, name) => ({ weekday: weekdayOf(name) })),
  rule(r`${MONTH}[ /-]?(?:the )?${DAY}${YEAR}`, (_, month, day, year) => date(month, day, year)),
  // In "at 10 Jan 15", the month has its day after it.
  rule(r`${DAY}(?: of |[ /-])?${MONTH}(?! \d\d?(?:th|$))${YEAR}`, (_, day, month, year) => date(month, day, year)),
  rule(r`(\d\d?)th\b`, (_, day) => ({ dates: [{ day: +day }] })),
  rule(r`(?:last day|end) of (?:(?:the )?month\b|(?=(?:this|next) month)|${MONTH})`, (_, month) => ({
    dates: [{ month: month ? monthOf(month) : undefined, day: -1 }],
  })),

  rule(r`end of (?=(?:the |this |next )?(?:today|tomorrow|${WEEKDAY}))`, () => ({
    clock: { hour: 23, minute: 59, second: 59 },
  })),
  // "5 to 6pm" and "10 to 11am" may be spans, so they need the word "minutes".
  rule(
    r`(half|(?:a )?quarter|\d\d? min(?:ute)?s?|2[05]|\d\d?(?= past| after)) (past|after|to|till|before) (?:(\d\d?)${END}|(?=noon|midnight))`,
    (_, amount, side, hour = "12") => {
      const minutes = amount === "half" ? 30 : amount.endsWith("quarter") ? 15 : parseInt(amount);
      return { clock: { hour: +hour, minute: /past|after/.test(side) ? minutes : -minutes } };
    },
  ),
  rule(r`(\d\d)(\d\d) ?(?:hours|hrs|h)\b`, (_, hour, minute) => ({
    clock: { hour: +hour, minute: +minute, padded: true },
  })),
  // "13.01" may be a date.
  rule(
    r`(?<=[a-z],? |^)(1[3-9]|2[0-3]|0\d)(?:h(\d\d)|\.(00|1[3-9]|[2-5]\d)(?=$| to)|(?<!^..)h\b)${END}`,
    (_, hour, first, second) => ({
      clock: { hour: +hour, minute: +(first ?? second ?? 0), padded: true },
    }),
  ),
  // Without a colon, figures are a time only where the words around them say so.
  ...[
    r`${AT}FIGURES`,
    r`FIGURES(?=${OF_CLOCK}|,? (?:in the |at |this |tomorrow )?${PERIOD}| ?noon| ?midnight)`,
    r`(?<=${PERIOD},? )FIGURES`,
    r`(?<=(?:today|tomorrow|day),? )(?=[01]\d{3}$)FIGURES`,
  ].map((context) =>
    rule(
      context.replace("FIGURES", r`(\d\d?)(?:([. h]?)(\d\d)(?: minutes)?)?${END}(?!th)`),
      (_, hour, gap, minute = "0") => ({
        clock: { hour: +hour, minute: +minute, padded: hour.startsWith("0") || (gap === "" && hour.length === 2) },
      }),
    ),
  ),
  rule(r`(?<=\d\d?th |tomorrow |today )(\d\d?) (\d\d)$`, (_, hour, minute) => ({
    clock: { hour: +hour, minute: +minute },
  })),
  rule(r`(?:([ap])m|(?<=\d)([ap]))\b`, (_, long, short) => ({ meridiem: (long ?? short) === "a" ? "am" : "pm" })),
  rule(r`(?:noon|midday|(midnight))\b`, (_, night) => ({ landmark: night ? "midnight" : "noon" })),
  rule(r`(?:early |late )?(morning|afternoon|evening|night)\b`, (_, period) => ({ period: period as Period })),

  rule(
    r`(?:at|on|in(?! \d)|the|of|for|by|around|about|approx(?:imately)?|roughly|oclock|sharp|exactly)\b\.?|@|~(?=\d)(?<![\dm] ?~)`,
  ),
  rule(r`(?:please|pls|thanks|thank you|meeting|appointment|deadline)\b`),
  // A deadline, and not "2 days before".
  rule(r`^(?:before|due|no later than)\b(?= (?:by |at )?(?:\d|noon|midnight))|^due\b|later (?=today|tonight|this )`),
];
