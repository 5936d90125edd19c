import { expect, test } from "vitest";
import { average, scorePage } from "./score.js";

test("compares four-word runs, and ignores punctuation", () => {
  expect(scorePage("a, b c d e!", "a b c d")).toEqual({ precision: 0.5, recall: 1 });
});

test("counts a repeated run only as often as the truth has it", () => {
  expect(scorePage("a a a a a", "a a a a")).toEqual({ precision: 0.5, recall: 1 });
});

test("takes each Han character as a word", () => {
  expect(scorePage("春茶晚了", "春茶晚了十")).toEqual({ precision: 1, recall: 0.5 });
});

test("an empty extraction lowers recall alone", () => {
  expect(average([scorePage("", "a b"), scorePage("a b", "a b")])).toEqual({ precision: 1, recall: 0.5, f1: 2 / 3 });
});
