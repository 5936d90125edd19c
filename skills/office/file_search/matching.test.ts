import fc from "fast-check";
import { stemmer } from "stemmer";
import { expect, test } from "vitest";
import { densest } from "./densest.js";
import { examine } from "./evidence.js";
import { startOfForms } from "./finders.js";
import { fold } from "./fold.js";
import { foldDocument } from "./folded.js";
import { passageAt } from "./passage.js";
import { parseQuery } from "./query.js";
import { rank } from "./rank.js";
import { sieveFor, signatureOf } from "./signature.js";

const AWKWARD = [
  ..."aZ9 \n.,'\"()[*+#\\-éßİΣﬃ㈱Ｗ会议的，𠮷😀\u00ad",
  "e\u0301",
  "ｶﾞ",
  "\u1112\u1161\u11ab",
  "the ",
  "X ",
];
const awkward = (maxLength: number) => fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength, size: "max" });

test("the passage is a whole piece of the original that holds the match, however folding changes lengths", () => {
  const property = fc.property(awkward(6000), awkward(400), (before, after) => {
    const text = `${before} Needle ${after}`;
    const passage = passageAt(text, fold(text).indexOf("needle"));
    expect(passage).toContain("Needle");
    expect(text).toContain(passage);
    expect(passage).not.toMatch(/\p{Cs}/u);
  });
  fc.assert(property, { numRuns: 40 });
});

test("any query finds a text that holds it, in either Unicode form", () => {
  const queries = awkward(12).filter((query) => fold(query).trim() !== "");
  const property = fc.property(queries, (asked) => {
    const query = parseQuery(asked);
    const document = { path: "/0", name: "0", size: 0, modified: "2027-01-01", text: `1 ${asked.normalize("NFD")} 2` };
    expect(rank([examine(document, foldDocument(document, "0"), query)!], query, 1, 1)).toHaveLength(1);
  });
  fc.assert(property, { numRuns: 300 });
});

test("a signature lets through any piece of its text, however it is spaced, and stops most other words", () => {
  const property = fc.property(awkward(40), awkward(12), awkward(40), (before, piece, after) => {
    expect(sieveFor(piece)(signatureOf(before + [...piece].join(" -") + after))).toBe(true);
  });
  fc.assert(property, { numRuns: 500 });
  const signature = signatureOf("the spring tea is ordered on friday 春茶周五下单");
  expect(["coffee", "monday", "orders", "咖啡", "周一"].filter((word) => sieveFor(word)(signature))).toEqual([]);
});

test("every form of a word starts with what is looked for", () => {
  const endings = "s ies ed ing y e ly ility ably ible ency ancy ational izer ization ousness icity ful ement".split(
    " ",
  );
  const words = fc
    .tuple(fc.stringMatching(/^[abeilnoprty]{2,6}$/), fc.subarray(endings, { maxLength: 2 }))
    .map(([root, ends]) => root + ends.join(""))
    .filter((word) => stemmer(word).length > 2);
  const property = fc.property(words, (word) => {
    expect(word).toMatch(new RegExp(`^${startOfForms(stemmer(word))}`));
  });
  fc.assert(property, { numRuns: 3000 });
});

test("densest agrees with trying every start", () => {
  const lists = fc.array(fc.uniqueArray(fc.nat(100), { maxLength: 5 }), { maxLength: 4 });
  const property = fc.property(lists, fc.nat(30), (offsets, width) => {
    const weights = offsets.map((_, term) => term + 1);
    const weightFrom = (start: number) =>
      weights.reduce(
        (sum, weight, term) => sum + (offsets[term]!.some((at) => at >= start && at <= start + width) ? weight : 0),
        0,
      );
    const { at, weight } = densest(offsets, weights, width);
    expect([weight, weightFrom(at)]).toEqual(Array(2).fill(Math.max(0, ...offsets.flat().map(weightFrom))));
  });
  fc.assert(property);
});
