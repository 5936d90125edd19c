import fc from "fast-check";
import { expect, test } from "vitest";
import { narrowQuery } from "./narrow-query.js";

test.each([
  ["How do I get vitamin A without meat?", "get vitamin A without meat"],
  ['please find "the lord of the rings" in C++ -film', '"the lord of the rings" C++ -film'],
  [
    "one two three four five six seven eight nine site:tea.example",
    "one two three four five six seven eight site:tea.example",
  ],
  ["请问固态电池的最新进展是什么？", "固态电池 最新进展"],
  ["what is the", "what is the"],
])("%s narrows to %s", (query, narrowed) => {
  expect(narrowQuery(query)).toBe(narrowed);
});

test("any query narrows to one that is not empty and that every provider takes", () => {
  const word = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 30 }),
    fc.constantFrom("the", '"', "的", "😀".repeat(200)),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 80, size: "max" }), (words) => {
      fc.pre(words.join("").trim() !== "");
      const narrowed = narrowQuery(words.join(" "));
      expect(narrowed).not.toBe("");
      expect(narrowed.length).toBeLessThanOrEqual(300);
      expect(narrowed.split(" ").length).toBeLessThanOrEqual(50);
    }),
  );
});
