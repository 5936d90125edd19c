import fc from "fast-check";
import { expect, test } from "vitest";
import { dayOf } from "./day.js";
import { toHits } from "./hits.js";
import { plainText } from "./plain-text.js";

const linksOf = (...links: string[]) =>
  toHits(links.map((link) => ({ title: "Tea", link, snippet: "" }))).map(({ link }) => link);

test("keeps the first of a page's spellings", () => {
  const first = "https://tea.example/%E8%8C%B6?a=1&b=2";
  const others = ["http://www.TEA.example/茶/?b=2&a=1", `${first}&utm_source=mail#top`, first.toLowerCase()];
  expect(linksOf(first, ...others)).toEqual([first]);
});

test("keeps pages that differ in their query, case or route", () => {
  const links = ["a", "A", "a?id=1", "a?id=2", "a#/one", "a#/two"].map((end) => `https://tea.example/${end}`);
  expect(linksOf(...links)).toEqual(links);
});

test("drops a mirror, and a link that is not to the web", () => {
  const links = ["javascript:void(0)", "file:///notes.md", "/tea", "https://one.example/", "https://two.example/"];
  expect(toHits(links.map((link) => ({ title: "Tea", link, snippet: "Green." })))).toMatchObject([{ link: links[3] }]);
});

test.each([
  ['<span class="searchmatch">绿</span>茶&nbsp;&#x27;s', "绿茶 's"],
  ["one<br/>two<script>three()</script><!-- four -->", "one two"],
  ['<center>one</center><td nowrap>two</td><input disabled value="x">three <img src="a', "one two three"],
  ["List<string> where a<b and c>d, or &lt;div&gt;", "List<string> where a<b and c>d, or <div>"],
  ["?a=1&copy=2\u001b\n\u202e", "?a=1&copy=2"],
])("%s reads as %s", (markup, text) => {
  expect(plainText(markup, 100)).toBe(text);
});

test("any text becomes one line within the limit", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 60 }), (markup) => {
      expect(plainText(markup, 20)).toMatch(/^[^\p{Cc}\p{Cs}]{0,20}$/u);
    }),
  );
});

test.each([
  ["2026-03-03T23:30:00-08:00", "2026-03-03"],
  ["Tue, 03 Mar 2026 23:00:00 GMT", "2026-03-03"],
  ["September 9, 2025", "2025-09-09"],
  ["2026年3月3日", "2026-03-03"],
  ["2 days ago", "2026-03-08"],
  ["13 小时前", "2026-03-09"],
  ["5 minutes ago", "2026-03-10"],
  ["2 months ago", undefined],
  ["Feb 30, 2026", undefined],
  ["03/04/2026", undefined],
])("the date %s is %s", (date, day) => {
  expect(dayOf(date, Date.parse("2026-03-10T12:00Z"))).toBe(day);
});
