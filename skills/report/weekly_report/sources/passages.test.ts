import fc from "fast-check";
import { expect, it } from "vitest";
import { dayOf, isoDate } from "../time/days.js";
import { readPassages } from "./passages.js";
import { topicMatcher } from "./topic.js";

const read = (text) => readPassages(text, dayOf(2026, 12, 21));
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
  ["| Task | Due |\n|---|---|\n| a1 | 2027-03-01 |", ["|a1 · 2027-03-01"]],
  [
    "From: Sam\nSent: Monday, November 2, 2026 9:14 AM\nSubject: Budget\n\nIt was approved.",
    ["11-02|It was approved."],
  ],
  ["3/4 of the tests pass", ["|3/4 of the tests pass"]],
])("dates %j", (text, expected) => {
  expect(dated(text)).toEqual(expected);
});

it.each([
  ["## Open risks and issues\n- a1", "risks"],
  ["三、下周工作计划\n压测", "next_week"],
  ["**Next week's plan**\n- a1", "next_week"],
  ["- Blockers\n  - a1", "risks"],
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
