import type { Temporal } from "temporal-polyfill";
import { CHINESE, plainChinese } from "./chinese.js";
import { DIGITS } from "./digits.js";
import { ENGLISH, plainEnglish } from "./english.js";
import { rule, scan } from "./parts.js";
import { resolve } from "./resolve.js";
import { ZONE_WORDS } from "./zone-words.js";

/** A dash between figures may be a span or part of a date, so it is not skipped. */
const GAP = rule(String.raw`[ ,()、]|[.。!?]+$|(?<![\dm] ?)-|(?<= )-(?= )`);
const RULES = [...ZONE_WORDS, ...DIGITS, ...CHINESE, ...ENGLISH, GAP];

/** English and Chinese share one list of rules, so a phrase may mix them. */
export function readPhrase(text: string, now: Temporal.ZonedDateTime): Temporal.ZonedDateTime {
  const even = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
  return resolve(scan(plainEnglish(plainChinese(even)), RULES), now);
}
