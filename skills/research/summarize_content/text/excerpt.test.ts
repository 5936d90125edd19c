import fc from "fast-check";
import { expect, it } from "vitest";
import { excerptOf, LONGEST_TEXT } from "./excerpt.js";

const filler = (count: number, subject = "ferry") =>
  Array.from(
    { length: count },
    (_, at) => `Crossing ${at} of the ${subject} left on time and met calm water all the way over.`,
  );

it("leaves a text of the longest length whole", () => {
  expect(excerptOf("a".repeat(LONGEST_TEXT))).toEqual({ paragraphs: ["a".repeat(LONGEST_TEXT)], truncated: false });
});

it("does not call a text cut when only white space went", () => {
  expect(excerptOf(`One.${"\n".repeat(LONGEST_TEXT)}Two.`)).toEqual({ paragraphs: ["One.", "Two."], truncated: false });
});

it.each(["\n\n", "\r\n\r\n", "\n"])(
  "keeps the opening, headings and keywords of paragraphs split by %j",
  (separator) => {
    const wanted = ["The opening.", "## Fares", "A Puffin was seen.", "## Winter"];
    const content = wanted.flatMap((paragraph) => [paragraph, ...filler(300)]).join(separator);
    const { paragraphs, truncated } = excerptOf(content, ["ferry", "puffin", " "]);
    expect(paragraphs.filter((paragraph) => wanted.includes(paragraph))).toEqual(wanted);
    expect(truncated).toBe(true);
  },
);

it("cuts one paragraph of megabytes at the ends of sentences", () => {
  const { paragraphs } = excerptOf([...filler(40_000), "A puffin was seen.", ...filler(500)].join(" "), ["puffin"]);
  expect(paragraphs.join(" ")).toContain("A puffin was seen.");
  expect(paragraphs.filter((paragraph) => !paragraph.endsWith("."))).toEqual([]);
});

it("always fits the limit, with whole characters from the text in their order", () => {
  const piece = fc.tuple(fc.constantFrom("word ", "句子。", "😀", "\n", "x\r\n\r\n", "\n## h\n", "."), fc.nat(4000));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), fc.subarray(["word", "句"]), (pieces, keywords) => {
      const content = pieces.map(([text, times]) => text.repeat(times)).join("");
      const { paragraphs, truncated } = excerptOf(content, keywords);
      const [kept, whole] = [paragraphs.join(""), content].map((text) => text.replace(/\s/g, "")) as [string, string];
      let at = 0;
      for (const character of whole) if (kept.startsWith(character, at)) at += character.length;
      expect(at).toBe(kept.length);
      expect(kept.length).toBeLessThanOrEqual(LONGEST_TEXT);
      expect(truncated).toBe(kept !== whole);
      expect(paragraphs.join("\n")).not.toMatch(/\p{Cs}/u);
    }),
  );
});
