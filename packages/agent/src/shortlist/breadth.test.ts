import { expect, it } from "vitest";
import { breadthOf } from "./breadth.js";
import { toVector } from "./vector-cache.js";

it("is above 0 for a skill between the others, and 0 on average", () => {
  const [broad, ...narrow] = breadthOf(
    [
      [1, 1],
      [1, 0],
      [0, 1],
    ].map(toVector),
  );
  expect(broad).toBeCloseTo(0.157, 2);
  expect(narrow).toEqual([expect.closeTo(-broad / 2), expect.closeTo(-broad / 2)]);
});
