import { readFileSync } from "node:fs";
import type { SkillError } from "@skills/core";
import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { isoText } from "./iso.js";
import { readTime } from "./read-time.js";

const WEDNESDAY = "2027-01-06T10:00[Asia/Shanghai]";

/** The time, or "?" and the question. */
function read(text: string, now = WEDNESDAY): Promise<string> {
  return readTime(text, Temporal.ZonedDateTime.from(now)).then(isoText, (error: SkillError) =>
    error.code === "unclear_time" ? `? ${error.message}` : Promise.reject(error),
  );
}
const rows = (table: string): string[][] =>
  table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" → "));

test("reads every model-labelled phrase", async () => {
  const { now, timeZone, cases } = JSON.parse(
    readFileSync(new URL("../test-support/phrases.json", import.meta.url), "utf8"),
  );
  const missed: Record<string, string> = {};
  for (const { text, expected } of cases) {
    const answer = await read(text, `${now}[${timeZone}]`);
    if (answer.startsWith("?") || Date.parse(answer) !== Date.parse(expected)) missed[text] = answer;
  }
  expect(missed).toEqual({});
});

test.each(
  rows(`
    2027-01-15T09:00 → 01-15T09:00:00+08:00
    20270115T090000Z → 01-15T09:00:00+00:00
    2027-01-15T09:00-05:00 → 01-15T09:00:00-05:00
    2027-07-15T09:00 America/New_York → 07-15T09:00:00-04:00
    2027-11-07T01:30-05:00[America/New_York] → 11-07T01:30:00-05:00
    Fri, 15 Jan 2027 14:30:00 +0530 → 01-15T14:30:00+05:30
    January 15th, 2027 at 2:30 P.M. → 01-15T14:30
    15/3/2027 15:00 → 03-15T15:00
    the twenty-first of March at eight oh five pm → 03-21T20:05
    a quarter to five pm → 01-06T16:45
    9 tomorrow morning → 01-07T09:00
    tomorrow 10:30 → 01-07T10:30
    tomorrow at 0900 hours → 01-07T09:00
    today at 8 → 01-06T20:00
    midnight → 01-07T00:00
    tomorrow night at 1am → 01-08T01:00
    12:30am → 01-07T00:30
    Wednesday 9am → 01-13T09:00
    next Monday 3pm → 01-11T15:00
    Friday next week at noon → 01-15T12:00
    on the 5th at 4pm → 02-05T16:00
    a week from tomorrow at 3pm → 01-14T15:00
    in an hour and a half → 01-06T11:30
    in 1h30m → 01-06T11:30
    in 2 days → 01-08T10:00
    Jan 5 3pm → 01-05T15:00
    Jul 5 3pm EDT → 07-05T15:00:00-04:00
    Jul 5 3pm London time → 07-05T15:00:00+01:00
    Jan 15 3pm Pacific Standard Time → 01-15T15:00:00-08:00
    下午三点零五 → 01-06T15:05
    下午差一刻三点 → 01-06T14:45
    明天下午３：３０ → 01-07T15:30
    明天 3pm → 01-07T15:00
    今晚凌晨1点 → 01-07T01:00
    明天24点 → 01-08T00:00
    周日晚上十一点 → 01-10T23:00
    这周一下午3点 → 01-04T15:00
    二〇二七年三月五日上午九点 → 03-05T09:00
    下个月底下午5点 → 02-28T17:00
    一百二十分钟后 → 01-06T12:00
    两个半小时后 → 01-06T12:30
    紐約時間1月15日上午9點 → 01-15T09:00:00-05:00
    明天9点 → 01-07T09:00
    明天9点提醒我开会 → 01-07T09:00
    11点 → 01-06T11:00
    2027-01-15 9:30 → 01-15T09:30
    2027-01-15T09 → 01-15T09:00
    Dec 25 9am → 12-25T09:00
    Christmas Eve at 6pm → 12-24T18:00
    国庆节上午10点 → 10-01T10:00
    second Tuesday of next month 9am → 02-09T09:00
    last Friday of May at 4pm → 05-28T16:00
    2月最后一个周五下午4点 → 02-26T16:00
    end of February 5pm → 02-28T17:00
    Monday the 4th 9am → 01-04T09:00
    1/5 下午3点 → 01-05T15:00
    01-15 14:30 → 01-15T14:30
    15h30 tomorrow → 01-07T15:30
    same time next week → 01-13T10:00
    明天这个时候 → 01-07T10:00
    30 minutes → 01-06T10:30
    in 1h30 → 01-06T11:30
    俩小时后 → 01-06T12:00
    30min后 → 01-06T10:30
    before 5pm today → 01-06T17:00
    明天下午3点之前 → 01-07T15:00
    Fri Jan 15 2027 09:00:00 GMT-0500 (Eastern Standard Time) → 01-15T09:00:00-05:00
    remind me to call mom at 6pm → 01-06T18:00
    remind me in 20 minutes to check the oven → 01-06T10:20
    请在周五下午3点提醒我交周报 → 01-08T15:00
    明天晚上6点半吃晚饭 → 01-07T18:30
    明天下午3点提醒我开会 → 01-07T15:00`),
)("reads %s", async (text, expected) => expect(await read(text!)).toContain(`2027-${expected}`));

test.each(
  rows(`
    tomorrow at 3 → am or pm
    明天7:30 → am or pm
    03/04 3pm → which the month? It could be 2027-03-04T15:00:00+08:00 or 2027-04-03T15:00:00+08:00
    01/02/2027 9am → which the month
    2027-03-14T02:30[America/New_York] → is skipped
    Nov 7 1:30am ET → comes twice
    Jan 15 3pm CST → several zones
    Jul 5 3pm EST → standard or daylight
    next Friday 3pm → Which day
    Wednesday 3pm → Which day
    Friday at midnight → Which day
    tomorrow 9am New York time → Which day
    2027-01-15 → what time of day
    明天上午 → what time of day
    1月15日周四下午3点 → is a Friday
    上午15点 → does not fit
    Feb 30 3pm → does not exist
    2027-02-30T09:00 → does not exist
    2027-07-01T09:00-05:00[America/New_York] → does not exist
    15:60 → does not exist
    in 999999 years → ?
    every day at 9am → repeats
    八月初五上午9点 → lunar
    second Tuesday 9am → count weekdays
    fifth Monday of February 9am → does not exist
    9点 → am or pm
    明天10点睡觉 → am or pm
    15日前下午3点 → count of days
    remind me to run daily at 6pm → not understood
    下周10点 → Which day
    过两天 → some day soon
    same time → what time of day
    Friday 13.01 → not understood
    the day after Christmas 9am → not understood
    国庆节前上午9点 → not understood
    remind me to call mom tommorw at 6pm → not understood
    remind me at 6pm to pack for tomorrow → not understood
    明天8点吃晚饭 → not understood
    明天下午3点美东 → not understood
    晚一点 → a little
    eod → end of work
    at 3pm in 2 hours → both a delay
    14:00 - 15:00 → second date
    2027-01-15 09:00-10:00 → not understood
    5 to 6pm → not understood
    15h → not understood
    2 days before Friday 3pm → not understood
    两三个小时后 → not understood
    提醒我明天下午3点提前半小时 → not understood`),
)("asks about %s", async (text, expected) => {
  const answer = await read(text!);
  expect([answer[0], answer]).toEqual(["?", expect.stringContaining(expected!)]);
});

test("gives up on a long run of amounts without trying every way to split it", async () => {
  expect(await read("一分零".repeat(66))).toContain("not understood");
});

test("takes the hour at which it is said into account", async () => {
  expect(await read("tonight at 2am", "2027-01-06T00:30[UTC]")).toBe("2027-01-06T02:00:00+00:00");
  expect(await read("10:30", "2027-01-06T20:00[UTC]")).toContain("am or pm");
});

test("over a change of the clocks, a day keeps the time of day and hours do not", async () => {
  const eve = "2027-03-13T12:00[America/New_York]";
  expect(await read("in 1 day", eve)).toBe("2027-03-14T12:00:00-04:00");
  expect(await read("in 24 hours", eve)).toBe("2027-03-14T13:00:00-04:00");
  expect(await read("明天凌晨2点半", eve)).toContain("is skipped");
});

test("reads any minute back from the ways to write it", async () => {
  const numeral = (n: number): string =>
    (n >= 20 ? "零一二三四五"[Math.floor(n / 10)] : "") +
    (n >= 10 ? "十" : "") +
    (n % 10 || n === 0 ? "零一二三四五六七八九"[n % 10] : "");
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 2_000_000 }), async (minutes) => {
      const time = Temporal.ZonedDateTime.from(WEDNESDAY).add({ minutes });
      const { year, month, day, hour, minute } = time;
      const date = time.toPlainDate().toLocaleString("en-US", { dateStyle: "full" });
      const period = hour < 6 ? "凌晨" : hour < 12 ? "上午" : hour < 18 ? "下午" : "晚上";
      for (const text of [
        `${date} at ${hour % 12 || 12}:${String(minute).padStart(2, "0")} ${hour < 12 ? "AM" : "PM"}`,
        `${year}年${numeral(month)}月${numeral(day)}日${period}${numeral(hour % 12 || 12)}点${numeral(minute)}分`,
        `in ${Math.floor(minutes / 60)} hours and ${minutes % 60} minutes`,
      ]) {
        expect([text, await read(text)]).toEqual([text, isoText(time)]);
      }
    }),
  );
});

const PIECES =
  "tomorrow at 3 pm 12 0 15:30 / - . next Friday May 31st in hours half past EST utc+ last night 明天 下午 十 两 点 半 后 月 日 周 差 百 constructor".split(
    " ",
  );

test("any jumble gives a time or a question, and none gives a time with a foreign word in it", async () => {
  const jumble = fc.tuple(fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }), fc.constantFrom("", " "));
  await fc.assert(
    fc.asyncProperty(jumble, fc.nat(6), async ([pieces, gap], at) => {
      expect(await read(pieces.join(gap))).toMatch(/^(\? .|\d{4}-)/);
      expect(await read(pieces.toSpliced(at, 0, " except ").join(gap))).toMatch(/^\? ./);
    }),
    { numRuns: 1000 },
  );
});
