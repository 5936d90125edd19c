import fc from "fast-check";
import { expect, it } from "vitest";
import { splitParagraphs } from "./paragraphs.js";
import { splitSentences } from "./sentences.js";

it.each([
  [["Dr. Ada N. Okafor joined the U.S. Navy on Jan. 4.", "She left in May."]],
  [["It is sold in the U.K.", "The price is £3.50."]],
  [["“It failed. We know why,” she said.", "Work resumes soon."]],
  [["桥修好了。", "“可以走了。大家放心。”", "村民很高兴！"]],
])("splits %j", (sentences) => {
  expect(splitSentences(sentences.join(/\w/.test(sentences[0]!) ? " " : ""))).toEqual(sentences);
});

it("loses nothing but white space", () => {
  const piece = fc.constantFrom("Mr. ", "word ", "The ", ". ", "“", "”", '"', "(", "。", "字", "? ");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      expect(splitSentences(pieces.join("")).join("").replaceAll(" ", "")).toBe(pieces.join("").replaceAll(" ", ""));
    }),
  );
});

it.each([
  [
    "The harbour wall was rebuilt last year by\r\nOkafor and Sons, who finished the work in\r\nMay.",
    "The harbour wall was rebuilt last year by Okafor and Sons, who finished the work in May.",
  ],
  [
    "港口的防波堤去年重建完成，施工单位比原计划\n提前了两个月。",
    "港口的防波堤去年重建完成，施工单位比原计划提前了两个月。",
  ],
])("joins the wrapped lines of %j", (content, paragraph) => {
  expect(splitParagraphs(content)).toEqual([paragraph]);
});

it("keeps a byline apart from the line below it", () => {
  const lines = ["By Ada Okafor", "The harbour wall was rebuilt last year.", "It held in the first storm."];
  expect(splitParagraphs(lines.join("\n"))).toEqual(lines);
});
