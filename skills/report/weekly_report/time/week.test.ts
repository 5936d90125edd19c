import fc from "fast-check";
import { expect, it } from "vitest";
import { dayOf, isoDate, mondayOf, weekId } from "./days.js";
import { readWeek, weekInRequest } from "./week.js";

const SATURDAY = dayOf(2027, 1, 2);

it.each(
  Object.entries({
    "2026-12-28":
      "this week|本周|这个星期|today|2026-W53|2026w53|2026年第53周|week 53|第53周|2027-01-01|Jan 3|２０２７/１/２",
    "2026-12-21":
      "Last Week|last_week|the previous week|last week's|上周|上个礼拜|a week ago|week of Dec 21|12月25日|25/12/2026|" +
      "Dec 21–27, 2026|2026-12-20 to 2026-12-26|week 52 of 2026|22.12.2026|20261227|" +
      "Dec 20-26|20–26 Dec|12月20日至26日|12/21|12/21-12/27|12.21-12.27|十二月二十一日",
    "2026-12-14": "上上周|two weeks ago|2 weeks ago|两周前|the week before last",
    "2027-01-04": "next week|下周|2027-W01",
    "2024-12-30": "2025-W01",
  }).flatMap(([monday, phrases]) => phrases.split("|").map((phrase) => [phrase, monday])),
)("reads %s as the week of %s", (phrase, monday) => {
  expect(isoDate(readWeek(phrase, SATURDAY))).toBe(monday);
});

it.each([
  "2025-W53",
  "2026-02-30",
  "03/04/2026",
  "last month",
  "Dec 1-31",
  "3/4",
  "December 2026",
  "2026-12-01 to 2026-12-27",
  "the week before Dec 21",
])("asks again for %s", (phrase) => {
  expect(() => readWeek(phrase, SATURDAY)).toThrow(/^week is .*Write this week/);
});

it("reads back any day's date and week", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 40_000 }), (day) => {
      expect([readWeek(isoDate(day), SATURDAY), readWeek(weekId(day), SATURDAY)]).toEqual([
        mondayOf(day),
        mondayOf(day),
      ]);
    }),
  );
});

it.each([
  ["Find last week's notes", "last week"],
  ["整理上周的笔记", "last week"],
  ["Write this week's report, like last week's", "this week"],
  ["写一份线上周报", "this week"],
])("takes %s to be about %s", (request, week) => {
  expect(weekInRequest(request)).toBe(week);
});
