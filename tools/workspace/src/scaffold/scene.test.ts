import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { applyScene, planScene } from "./scene.js";

function saved(before: string | Buffer | undefined, options = {}): Buffer {
  const file = join(folderWith({}), "agent-skills.yaml");
  if (before !== undefined) applyScene({ file, bytes: Buffer.from(before) });
  applyScene(planScene(file, { name: "desk", skills: ["a", "b"], ...options }));
  return readFileSync(file);
}

const NEW = "  desk:\n    skills: [a, b]\n";

it.each([
  [undefined, `scenes:\n${NEW}`],
  ["# Only a comment", `# Only a comment\nscenes:\n${NEW}`],
  ["safety:   'open'   # why\n\n# The end\n", `safety:   'open'   # why\nscenes:\n${NEW}\n# The end\n`],
  ["scenes: # none yet\nsafety: open", `scenes: # none yet\n${NEW}safety: open`],
  [
    "scenes:\n  old: {tags: [ x ]} # kept\n# Next\nsafety: open\n",
    `scenes:\n  old: {tags: [ x ]} # kept\n${NEW}# Next\nsafety: open\n`,
  ],
  ["scenes: {old: {tags: [x]}}\n", "scenes: {desk: {skills: [a, b]}, old: {tags: [x]}}\n"],
  ["scenes: {}\n", "scenes: {desk: {skills: [a, b]}}\n"],
  ["scenes: null\n", "scenes: {desk: {skills: [a, b]}}\n"],
  ["\ufeff# 设置\r\nsafety: open\r\n", `\ufeff# 设置\nsafety: open\nscenes:\n${NEW}`.replaceAll("\n", "\r\n")],
])("adds a scene to %j, and changes nothing else", (before, after) => {
  expect(saved(before).toString()).toBe(after);
});

it("keeps UTF-16", () => {
  expect(saved(Buffer.from("\ufeff# 设置\n", "utf16le")).toString("utf16le")).toBe(`\ufeff# 设置\nscenes:\n${NEW}`);
});

it("replaces the skills of a scene only when told to", () => {
  const before = "scenes:\n  desk:\n    skills:\n    - old\n    instructions: Be brief. # kept\n";
  expect(() => saved(before)).toThrow("--replace");
  expect(saved(before, { replace: true }).toString()).toBe(before.replace("- old", "  [a, b]"));
});

it("refuses an edit that would change another setting, and a name that is not a word", () => {
  const shared = "scenes:\n  desk: &all\n    skills: [old]\n  other: *all\n";
  expect(() => saved(shared, { replace: true })).toThrow("Add this under scenes: desk: {skills: [a, b]}");
  expect(() => saved("", { name: "a: b" })).toThrow("one word");
});
