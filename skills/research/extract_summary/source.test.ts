import { expect, test } from "vitest";
import { sourceOf } from "./source.js";

test.each([
  "notes/README",
  "data.json",
  "www.example.org/a",
  "Notes of the March meeting.docx",
  "notes/what we said we would do next year.md",
  "会议/纪要：三月.pdf",
])("%s is a link", (link) => {
  expect(sourceOf(link, 0)).toEqual({ id: 1, link });
});

test.each([
  "We discussed costs at length, and the details are in budget.xlsx",
  "固态电池成本很高，详见报告.pdf",
  "Tea is dear, see https://example.org/tea.html",
  "绿茶/红茶都涨价了",
])("%s is a text", (text) => {
  expect(sourceOf(text, 0)).toEqual({ id: 1, text });
});

test("reads the fields of other search tools", () => {
  expect(sourceOf({ description: "Tea", body: "Green tea" }, 0)).toMatchObject({ snippet: "Tea", text: "Green tea" });
});
