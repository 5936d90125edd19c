import { expect, it } from "vitest";
import { isWorse } from "./dependent-trials.js";
import type { Trial } from "./suites.js";

const unbuilt: Trial = { ok: false, stdout: "", report: "" };
const failing = (...failedTests: string[]): Trial => ({ ...unbuilt, failedTests });

it.each([
  ["passed", { ...failing(), ok: true }, failing("a"), true],
  ["failed the same test", failing("a"), failing("a"), false],
  ["failed only another test", failing("a"), failing("a", "b"), true],
  ["failed a test, but built", failing("a"), unbuilt, true],
  ["did not build", unbuilt, unbuilt, false],
])("judges a dependent that %s before", (_, before, after, blamed) => {
  expect(isWorse(before, after)).toBe(blamed);
});
