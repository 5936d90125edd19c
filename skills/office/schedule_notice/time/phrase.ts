import type { Temporal } from "temporal-polyfill";
import { CHINESE, plainChinese } from "./chinese.js";
import { DIGITS } from "./digits.js";
import { ENGLISH, plainEnglish } from "./english.js";
import { HOLIDAYS } from "./holidays.js";
import { rule, scan } from "./parts.js";
import { isByDay, timeWordsOf } from "./request.js";
import { resolve, type Warn } from "./resolve.js";
import { ZONE_WORDS } from "./zone-words.js";

/** A dash between figures may be a span or part of a date, so it is not skipped. */
const GAP = rule(String.raw`[ ,()、]|(?<![\dm] ?)-|(?<= )-(?= )`);
const RULES = [...ZONE_WORDS, ...HOLIDAYS, ...CHINESE, ...DIGITS, ...ENGLISH, GAP];

/** English and Chinese share one list of rules, so a phrase may mix them. */
export function readPhrase(text: string, now: Temporal.ZonedDateTime, warn: Warn): Temporal.ZonedDateTime {
  const even = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/^[ "'“「]+|[ "'”」.。!?~]+$/g, "");
  const plain = plainEnglish(plainChinese(even));
  const time = timeWordsOf(plain);
  const parts = scan(time, RULES);
  return resolve(/\p{sc=Han}/u.test(time) && isByDay(plain, time) ? { ...parts, leansTo24: true } : parts, now, warn);
}
