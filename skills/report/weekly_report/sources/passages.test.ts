import fc from "fast-check";
import { expect, it } from "vitest";
import { dayOf, isoDate } from "../time/days.js";
import { readPassages } from "./passages.js";
import { topicMatcher } from "./topic.js";

const read = (text) => readPassages(text, { near: dayOf(2026, 12, 21), latest: dayOf(2026, 12, 27) });
const dated = (text) => read(text).map(({ text, days = [] }) => `${days.map(isoDate).join("/").slice(5)}|${text}`);

it.each([
  ["## 2026-12-14\n- a1\n## Mon, Dec 21\n- b1\n## Background\n- c1", ["12-14|a1", "12-21|b1", "|c1"]],
  ["## 12月14日\n- a1\n## 风险\n- b1", ["12-14|a1", "12-14|b1"]],
  ["2026-12-14\n## Apollo\n- a1\n\n2026-12-21\n## Apollo\n- b1", ["12-14|a1", "12-21|b1"]],
  ["Monday 14 December\nFixed it\n12/21\nBroke it", ["12-14|Fixed it", "12-21|Broke it"]],
  ["- 2026-12-14: a1\n  - b1\n- c1", ["12-14|2026-12-14: a1: b1", "|c1"]],
  ["---\ndate: 2026-12-22\nlayout: post\n---\n# Notes\n- a1", ["12-22|a1"]],
  ["# Notes\n- **Date:** 22 Dec 2026\n## Apollo\n- a1", ["12-22|a1"]],
  ["| Day | Work |\n|---|---|\n| 2026-12-22 | a1 |", ["12-22|2026-12-22 · a1"]],
  ["Week of Dec 20 - Dec 26\n\n- a1", ["12-23|a1"]],
  ["## 25/11/2026\n- a1\n## 01/12/2026\n- b1", ["11-25|a1", "12-01|b1"]],
  ["## Dec 22\nNext week:\n- Jan 5: a1\n\nDec 23\n- b1", ["12-22|Jan 5: a1", "12-23|b1"]],
  ["## Due 2027-01-15\nShip v2 on 2027-01-10\n1月5日前完成压测", ["|Ship v2 on 2027-01-10", "|1月5日前完成压测"]],
  ["## Week 51\n- a1\n## 第52周\n- b1\n## Launch plan (Jan 15)\n- c1", ["12-14|a1", "12-21|b1", "|c1"]],
  ["## 12.14 周一\n- a1\n## Wed 12/23\n- b1\n## 1.2\n- c1", ["12-14|a1", "12-23|b1", "|c1"]],
  ["Task\tDate\na1\t2026-10-03\nb1\t", ["10-03|a1 · 2026-10-03", "|b1"]],
  ["| Task | Due |\n|---|---|\n| a1 | 2027-03-01 |", ["|a1 · Due: 2027-03-01"]],
  [
    "From: Sam\nSent: Monday, November 2, 2026 9:14 AM\nSubject: Budget\n\nIt was approved.",
    ["11-02|It was approved."],
  ],
  [
    "Task | Errors | Date\n--- | --- | ---\na1 | 40 | 2026-10-03\n\nb1 | c1",
    ["10-03|a1 · Errors: 40 · 2026-10-03", "|b1 | c1"],
  ],
  ["Task\tOwner\tDate\n\tAnn\t2026-10-03", ["10-03|Ann · 2026-10-03"]],
  ["## Dec 22\n- Dec 15 outage explained\n- Dec 1: a1", ["12-22|Dec 15 outage explained", "12-01|Dec 1: a1"]],
  [
    "12月14日完成立项\n12月22日完成联调\n- 1月15日是新的上线日",
    ["12-14|12月14日完成立项", "12-22|12月22日完成联调", "12-22|1月15日是新的上线日"],
  ],
  ["Date: Dec 22\nNext meeting: 5 January\n- a1", ["12-22|Next meeting: 5 January", "12-22|a1"]],
  ["二〇二六年十一月二十日\n- a1\n日期：26年10月3日\n- b1\n十二月十二日\n- c1", ["11-20|a1", "10-03|b1", "12-12|c1"]],
  ["Date: 11/13/26\n- a1\nDate: 03-Nov-26\n- b1", ["11-13|a1", "11-03|b1"]],
  ["Last updated: 3 March 2026\n- a1\n更新时间：2026-04-03\n- b1", ["03-03|a1", "04-03|b1"]],
  ["Apollo retro held on March 3, 2026\na1 went well.", ["03-03|a1 went well."]],
  ["## Dec 20-26\n- a1\n## 12月13日至19日\n- b1", ["12-23|a1", "12-16|b1"]],
  ["# 周报（11.2-11.6）\n- a1\n# Standup 12/22\n- b1\n# Upgrade 1.2-1.5\n- c1", ["11-04|a1", "12-22|b1", "|c1"]],
  [
    "MINUTES OF THE BOARD\nHeld at Head Office on 25 November 2026 at 10.00am\nIt was agreed.",
    ["11-25|It was agreed."],
  ],
  ["3 may be affected", ["|3 may be affected"]],
  ["3/4 of the tests pass", ["|3/4 of the tests pass"]],
])("dates %j", (text, expected) => {
  expect(dated(text)).toEqual(expected);
});

it.each([
  ["## Open risks and issues\n- a1", "risks"],
  ["三、下周工作计划\n压测", "next_week"],
  ["三、下阶段工作安排\n（1）压测", "next_week"],
  ["二、风险\n四、其他\n团建", undefined],
  ["**Next week's plan**\n- a1", "next_week"],
  ["- Blockers\n  - a1", "risks"],
  ["3. Risks\nThe supplier may close.", "risks"],
  ["Risk: a1", "risks"],
  ["- [ ] a1", "next_week"],
  ["## To do\n- [x] a1", "progress"],
  ["## Pricing plan\n- a1", undefined],
])("places %j in %s", (text, section) => {
  expect(read(text)).toMatchObject([{ section }]);
});

it("joins wrapped lines, and leaves out code, comments and what was struck out", () => {
  const text =
    "We moved the\nimporter.\n```\nrm -rf\n```\n<!-- private -->\n- ~~Cancelled~~\n- Ann\n  - fixed [it](https://a.example)";
  expect(dated(text)).toEqual(["|We moved the importer.", "|Ann: fixed it"]);
});

it.each([
  ["Onboarding\nBilling\nSearch", ["|Onboarding", "|Billing", "|Search"]],
  ["一、完成登录\n二、完成支付", ["|一、完成登录", "|二、完成支付"]],
  ["Fixed the <!-- bug\n- a1", ["|Fixed the <!-- bug", "|a1"]],
  ["主持人：王芳\n会议地点：三楼\nApologies: Raj\n- a1", ["|a1"]],
  ["1. Fixed it\n2. Shipped it\n\nAll is well.", ["|Fixed it", "|Shipped it", "|All is well."]],
  ["Hi all,\n\nWe launched.\nBlockers: none\n\nThanks,\nTom", ["|We launched."]],
  ["## News\n**We shipped it**\n## Risks\n- a1", ["|We shipped it", "|a1"]],
  ["Apollo: a1. Zeus: b1; Hera: c1", ["|Apollo: a1.", "|Zeus: b1;", "|Hera: c1"]],
])("finds every statement in %j, and nothing else", (text, expected) => {
  expect(dated(text)).toEqual(expected);
});

it("makes up no word, and reads any line ending alike", () => {
  const piece = fc.constantFrom(..."\n|\n|\n|# |- |  |2026-12-21 |Risks |tea |茶 |: |---|```|**|. |\t".split("|"));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join("");
      const words = read(text).flatMap((passage) => passage.text.match(/\p{L}+/gu) ?? []);
      expect(words.filter((word) => !text.includes(word))).toEqual([]);
      expect(read(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(read(text));
    }),
    { numRuns: 500 },
  );
});

it.each([
  ["the Apollo project", "APOLLO is late", true],
  ["project X", "notes/ProjectX.md", true],
  ["项目X", "X 项目已上线", true],
  ["payments", "payment-api", true],
  ["支付项目", "支付接口联调", true],
  ["project X", "project Y runs on OS X", false],
  ["project A", "a project", false],
  ["art", "start", false],
  ["Zeus migration", "Apollo migration", false],
])("finds %s in %s: %s", (topic, text, found) => {
  expect(topicMatcher(topic)(text)).toBe(found);
});

it("cuts a long passage between characters", () => {
  expect(read(`a${"🍵".repeat(600)}`)).toMatchObject([{ text: `a${"🍵".repeat(499)}…` }]);
});
