import { asking, delayOf, type Parts, type Period, type Rule, rule, type Unit } from "./parts.js";

const r = String.raw;
const [TRADITIONAL, SIMPLIFIED] = [
  "點週後時鐘個號禮兩們間這過請鍾約東紐倫敦臺灣爾舊磯農曆陰會",
  "点周后时钟个号礼两们间这过请钟约东纽伦敦台湾尔旧矶农历阴会",
];
const NUMERALS = "零〇一二两三四五六七八九十";
const NUMBER = r`(?:\d{1,6}(?!\d)|[${NUMERALS}百]{1,5})`;
const AMOUNT = r`(\d{1,6}\.\d+|${NUMBER}|半) ?(个半|个)?(年|(?<=个)月|周|星期|礼拜|天|日|小时|钟头|刻钟|分钟|分|秒钟|秒)(半)?`;
/** Bounded, because 零 can join two amounts or start a number, and each repeat doubles the ways to match. */
const AMOUNTS = r`(?:${AMOUNT} ?[零又]?){1,4}`;
const WEEK = "(?:周|星期|礼拜)";
const DAY_OF_WEEK = "[一二三四五六日天1-7]";
/** Whatever could change the time, were it part of what follows. */
const OF_TIME = r`\d${NUMERALS}点时分秒刻半天日号周期拜月年前后早晚午夜晨每到至或a-z:`;

const UNITS: Record<string, Unit> = {
  年: "years",
  月: "months",
  周: "weeks",
  星: "weeks",
  礼: "weeks",
  天: "days",
  日: "days",
  小: "hours",
  钟: "hours",
  刻: "minutes",
  分: "minutes",
  秒: "seconds",
};
const AHEAD: Record<string, number> = { 大前: -3, 前: -2, 昨: -1, 去: -1, 今: 0, 明: 1, 后: 2, 大后: 3 };
const PERIODS: [string, Period][] = [
  ["凌晨", "dawn"],
  ["早上|早晨|清晨|清早|上午|早|晨", "morning"],
  ["下午|午后", "afternoon"],
  ["傍晚|黄昏", "evening"],
  ["晚上|晚间|夜里|夜间|夜晚|深夜|晚|夜", "night"],
];

/** NaN for what is no number, such as the 两三 of "two or three". */
function numberOf(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const digit = (char = ""): number => "零一二三四五六七八九".indexOf(char.replace("〇", "零").replace("两", "二"));
  if (/^(?:[零〇]?[^十百]|[^十百]{4})$/.test(text)) return Number([...text].map(digit).join(""));
  const match = /^(?:([^十百])百(?:零|(?=.?十|$)))?(([^十百])?十)?([^十百])?$/.exec(text);
  if (!match) return NaN;
  const [, hundreds, ten, tens = "一", ones] = match;
  return digit(hundreds) * 100 + (ten ? digit(tens) * 10 : 0) + digit(ones);
}

/** 下下 is 2, 上 is -1, and 本 or 这 is 0. */
const stepsOf = (word: string): number => (/^[本这]/.test(word) ? 0 : word.length * (word[0] === "上" ? -1 : 1));
const weekdayOf = (day: string): number => (/[日天]/.test(day) ? 7 : numberOf(day));
const optional = (text?: string): number | undefined => (text ? numberOf(text) : undefined);

function delay(text: string, sign = 1): Parts | undefined {
  const amounts = [...text.matchAll(new RegExp(AMOUNT, "g"))].map(([, count, measure, unit, half]): [number, Unit] => {
    const amount = count === "半" ? 0.5 : numberOf(count!) + (measure === "个半" || half ? 0.5 : 0);
    return [unit === "刻钟" ? amount * 15 : amount, UNITS[unit![0]!]!];
  });
  return text === "半年" ? delayOf([[6, "months"]], sign) : delayOf(amounts, sign);
}

function minutesOf(text: string): number {
  if (text === "半") return 30;
  const count = numberOf(text.replace(/[ 刻分钟]/g, ""));
  return text.includes("刻") ? count * 15 : count;
}

/** Simplified characters, without "remind me" and what it is about, if that says nothing of time. */
export function plainChinese(text: string): string {
  const plain = text.replace(new RegExp(`[${TRADITIONAL}]`, "g"), (char) => SIMPLIFIED[TRADITIONAL.indexOf(char)]!);
  const request = new RegExp(r`^请?(?:提醒我(.*(?:[点分半刻后钟整]|:\d\d))|(.+)提醒我)[^${OF_TIME}]*$`).exec(plain);
  return request?.[1] ?? request?.[2] ?? plain.replace(/^请?提醒我/, "");
}

// A lone figure after 点, as in 三点五, is not taken for minutes.
const MINUTES = r`半|[一三13]刻钟?|${NUMBER} ?分钟?|\d\d(?!\d)|[零〇][一二三四五六七八九]|[二三四五]?十[一二三四五六七八九]?`;

export const CHINESE: Rule[] = [
  asking("每.*", "repeats, and a notice comes once. When is the first?"),
  asking(
    `农历|阴历|正月|腊月|(?:${NUMBER}年)?(?:${NUMBER}月)?初${NUMBER}`,
    "is of the lunar calendar. Which date is it in the Gregorian one?",
  ),
  asking("[早晚]一点$", "may mean a little earlier or later. What time is it?"),

  rule(r`(${AMOUNTS})(?:[之以过]?后|[之以]?前)`, (piece, text) => delay(text, piece.endsWith("前") ? -1 : 1)),
  rule(r`再?过 ?(${AMOUNTS})(?:[之以]?后)?`, (_, text) => delay(text)),

  rule("(大?[前后]|[昨今明])(?:[天日]|儿个?|(?=[早晨晚夜]))", (_, word) => ({ daysAhead: AHEAD[word] })),
  rule("([去今明后])年", (_, word) => ({ yearsAhead: AHEAD[word] })),
  rule("(下+|上+|本|这)个?月", (_, word) => ({ monthsAhead: stepsOf(word) })),
  rule(`(下+|上+|本|这)个?${WEEK}(${DAY_OF_WEEK})?`, (_, word, day) => ({
    weeksAhead: stepsOf(word),
    weekday: day ? weekdayOf(day) : undefined,
  })),
  rule(`${WEEK}(${DAY_OF_WEEK})`, (_, day) => ({ weekday: weekdayOf(day) })),
  rule(
    r`(?:(\d{4}|[${NUMERALS}]{4}) ?年 ?)?(?:(${NUMBER}) ?月份? ?)?(${NUMBER}) ?(?:[日号]|(?<=月.+)(?= ?[早上中下晚傍凌]| \d))`,
    (_, year, month, day) =>
      year && !month ? undefined : { dates: [{ year: optional(year), month: optional(month), day: numberOf(day) }] },
  ),
  rule("月?(?:最后一天|(?<=月)[底末])", () => ({ dates: [{ day: -1 }] })),

  rule(`差(${MINUTES})(${NUMBER})点`, (_, minutes, hour) => ({
    clock: { hour: numberOf(hour), minute: -minutesOf(minutes) },
  })),
  rule(
    `(${NUMBER}) ?[点时]钟? ?(?:([差过])?(${MINUTES})(?:(${NUMBER})秒)?)?`,
    (_, hour, side, minutes = "0", second) => ({
      clock: {
        hour: numberOf(hour),
        minute: minutesOf(minutes) * (side === "差" ? -1 : 1),
        second: optional(second),
        padded: hour.startsWith("0"),
      },
    }),
  ),
  rule("中午|正午|(午夜|半夜)", (_, night) => ({ landmark: night ? "midnight" : "noon" })),
  // The small hours of "tonight" are tomorrow's.
  rule("(?:晚上?|夜里?)的?凌晨", () => ({ period: "night", meridiem: "am" })),
  ...PERIODS.map(([words, period]) => rule(words, () => ({ period }))),

  rule("的时候|左右|大约|大概|准时|[的在于整]"),
];
