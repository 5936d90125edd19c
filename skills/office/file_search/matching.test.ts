import fc from "fast-check";
import { expect, test } from "vitest";
import { densest } from "./densest.js";
import { examine } from "./evidence.js";
import { fold } from "./fold.js";
import { passageAt } from "./passage.js";
import { parseQuery } from "./query.js";
import { rank } from "./rank.js";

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
    expect(rank([examine(document, "0", query)!], query, 1)).toHaveLength(1);
  });
  fc.assert(property, { numRuns: 300 });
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
