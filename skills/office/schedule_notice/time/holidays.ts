import { type Rule, rule } from "./parts.js";

/** Only those with one date wherever their name is used. Labour Day and 国庆假期 are not among them. */
const DATES: [names: string, month: number, day: number][] = [
  ["new year['’]?s eve|跨年夜", 12, 31],
  ["new year['’]?s day|元旦节?", 1, 1],
  ["valentine['’]?s(?: day)?|情人节", 2, 14],
  ["(?:五一)?劳动节", 5, 1],
  ["国庆节", 10, 1],
  ["halloween", 10, 31],
  ["(?:christmas|xmas) eve|平安夜", 12, 24],
  ["(?:christmas|xmas)(?: day)?|圣诞节", 12, 25],
];

export const HOLIDAYS: Rule[] = DATES.map(([names, month, day]) =>
  rule(`(?:${names})(?![a-z])(?:当天|那天)?`, (name) => ({
    dates: [{ month, day }],
    period: name.includes("夜") ? "night" : undefined,
  })),
);
