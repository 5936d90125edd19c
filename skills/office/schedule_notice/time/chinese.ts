import { NUMBER, numberOf, NUMERALS } from "./chinese-numbers.js";
import { END } from "./digits.js";
import { asking, delayOf, type Parts, type Period, type Rule, rule, type Unit } from "./parts.js";

const r = String.raw;
const [TRADITIONAL, SIMPLIFIED] = [
  "點週後時鐘個號禮兩們間這過請鍾約東紐倫敦臺灣爾舊磯農曆陰會內兒幫記鬧設節國慶聖誕勞動倆準區",
  "点周后时钟个号礼两们间这过请钟约东纽伦敦台湾尔旧矶农历阴会内儿帮记闹设节国庆圣诞劳动俩准区",
];
const AMOUNT = r`(\d{1,6}\.\d+|${NUMBER}|半) ?(个半|个)?(年|(?<=个)月|周|星期|礼拜|天|日|小时|钟头|刻钟|分钟|分|秒钟|秒)(半)?`;
/** Bounded, because 零 can join two amounts or start a number, and each repeat doubles the ways to match. */
const AMOUNTS = r`(?:${AMOUNT} ?[零又]?){1,4}`;
const WEEK = "(?:周|星期|礼拜)";
/** The 1 of 下周10点 is not Monday. */
const DAY_OF_WEEK = r`(?:[一二三四五六日天]|[1-7](?![\d:]))`;
const NTH_WEEKDAY = `的?(?:第(${NUMBER})|最后一)个(?=${WEEK}${DAY_OF_WEEK})`;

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
const AHEAD: Record<string, number> = { 大前: -3, 前: -2, 昨: -1, 去: -1, 今: 0, 明: 1, 后: 2, 大后: 3, 大大后: 4 };
const PERIODS: [string, Period][] = [
  ["凌晨", "dawn"],
  ["早上|早晨|清晨|一?大?清早|一大?早|上午|早间?|晨", "morning"],
  ["下午|午后", "afternoon"],
  ["傍晚|黄昏", "evening"],
  ["晚上|晚间|夜里|夜间|夜晚|深夜|晚|夜", "night"],
];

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

/** Brings the many spellings of a word down to one. */
export function plainChinese(text: string): string {
  return text
    .replace(new RegExp(`[${TRADITIONAL}]`, "g"), (char) => SIMPLIFIED[TRADITIONAL.indexOf(char)]!)
    .replace(/[俩仨]个?/g, (word) => (word[0] === "俩" ? "两个" : "三个"))
    .replace(/(?<=个半?)钟(?!头)/g, "钟头")
    .replace(/(?<=\d) ?(?:min(?:ute)?s?|(h|hrs?|hours?)) ?(?=[之以]?后)/g, (_, hours) => (hours ? "小时" : "分钟"));
}

// A lone figure after 点, as in 三点五, is not taken for minutes.
const MINUTES = r`半|[一三13]刻钟?|${NUMBER} ?分钟?|\d\d(?!\d)|[零〇][一二三四五六七八九]|[二三四五]?十[一二三四五六七八九]?`;

export const CHINESE: Rule[] = [
  asking("每.*", "repeats, and a notice comes once. When is the first?"),
  asking(
    `农历|阴历|正月|腊月|(?:${NUMBER}年)?(?:${NUMBER}月)?初${NUMBER}`,
    "is of the lunar calendar. Which date is it in the Gregorian one?",
  ),
  asking(`${NUMBER}日[之以]?前`, "may be a date or a count of days. Which day is it on?"),
  asking("过[一两]天$", "may mean some day soon. When is it?"),
  asking("[早晚]一点$", "may mean a little earlier or later. What time is it?"),

  rule(r`(${AMOUNTS})(?:[之以过]?后|[之以]?前|[之以]?内)`, (piece, text) => delay(text, piece.endsWith("前") ? -1 : 1)),
  rule(r`再?过 ?(${AMOUNTS})(?:[之以]?后)?`, (_, text) => delay(text)),

  rule(r`^(${AMOUNTS})(?<=钟|小时|秒)$`, (_, text) => delay(text)),
  rule("这个?时[候间]|这个点|同一?时间|此时", () => ({ sameTime: true })),

  rule("(大大后|大?[前后]|[昨今明])(?:[天日]|儿个?|(?=[早晨晚夜])|(?<=[昨今明])(?=[上中下]午|凌晨))", (_, word) => ({
    daysAhead: AHEAD[word],
  })),
  rule("([去今明后])年", (_, word) => ({ yearsAhead: AHEAD[word] })),
  rule("(下+|上+|本|这)个?月", (_, word) => ({ monthsAhead: stepsOf(word) })),
  rule(`(下+|上+|本|这)个?${WEEK}(${DAY_OF_WEEK})?`, (_, word, day) => ({
    weeksAhead: stepsOf(word),
    weekday: day ? weekdayOf(day) : undefined,
  })),
  rule(`${WEEK}(${DAY_OF_WEEK})`, (_, day) => ({ weekday: weekdayOf(day) })),
  rule(
    r`(?:(\d{4}|[2-9]\d|[${NUMERALS}]{4}) ?年 ?)?(?:(${NUMBER}) ?月份? ?)?(${NUMBER}) ?(?:[日号]|(?<=月.+)(?= ?[早上中下晚傍凌]| \d))`,
    (_, year, month, day) =>
      year && !month
        ? undefined
        : { dates: [{ year: optional(year?.padStart(4, "20")), month: optional(month), day: numberOf(day) }] },
  ),
  // In Chinese the month comes first.
  rule(r`(\d\d?)[-/.](\d\d?)(?![-:./]?\d) ?(?:[日号]|(?=[早上中下晚傍凌(]|${WEEK}))`, (_, month, day) =>
    +month > 12 ? undefined : { dates: [{ month: +month, day: +day }] },
  ),
  rule(`(?:(${NUMBER})月份?|月)?的?(?:最后一天|(?<=月)月?[底末])`, (_, month) => ({
    dates: [{ month: optional(month), day: -1 }],
  })),
  rule(`(?:(${NUMBER})月份?|(?<=月))${NTH_WEEKDAY}`, (_, month, nth) => ({
    dates: [{ month: optional(month), day: optional(nth) ?? -1, countsWeekdays: true }],
  })),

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
  rule(r`(?<=[午晚早晨上] ?)(\d\d?)\.(\d\d)${END}`, (_, hour, minute) => ({ clock: { hour: +hour, minute: +minute } })),
  rule("中午|正午|(午夜|半夜)", (_, night) => ({ landmark: night ? "midnight" : "noon" })),
  // The small hours of "tonight" are tomorrow's.
  rule("(?:晚上?|夜里?)的?凌晨", () => ({ period: "night", meridiem: "am" })),
  ...PERIODS.map(([words, period]) => rule(words, () => ({ period }))),

  // A deadline: by three o'clock.
  rule(r`(?<=[点半分刻钟整]|:\d\d ?)[之以]?前$`),
  rule(
    "的时候|左右|前后$|大约|大概|差不多|准时|截止|谢谢|^就|^(?:待会儿?|等一?下|等会儿?|一会儿?)(?=.+[点:])|[的在于整约]|[吧啊哦呀哈]$",
  ),
];
