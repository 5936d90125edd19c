import { exampleOf } from "@skills/core/tooling";
import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { check } from "../check/check.js";
import { readWorkspace } from "../graph/workspace.js";
import { applyNew, planNew, SKILL_KINDS } from "./new-skill.js";

const repo = (files = {}): string =>
  folderWith({
    "package.json": '{"name": "@acme/all", "devDependencies": {"vitest": "^4.1.0"}}',
    "pnpm-workspace.yaml": "packages: [skills/*/*]",
    ...files,
  });

it.each(SKILL_KINDS)("writes a %s skill in the team's scope", async (kind) => {
  const root = repo();
  const plan = await planNew(root, { path: "text/word-count", kind });
  expect(plan.skills.at(-1)).toEqual({
    name: "word_count",
    package: "@acme/word-count",
    path: "skills/text/word_count",
  });
  expect(await applyNew(plan)).toBe(false);
  const { problems, warnings } = await check(root);
  expect([...problems, ...warnings].map(({ code }) => code)).toEqual(["not_installed", "first_release"]);
  await expect(planNew(root, { path: "other/word_count" })).rejects.toThrow("skills/text/word_count already exists");
});

it("chains several steps, and names what it cannot find", async () => {
  const root = repo();
  await applyNew(await planNew(root, { path: "text/count" }));
  await applyNew(await planNew(root, { path: "text/title", kind: "prompt" }));
  const plan = (...steps: string[]) => planNew(root, { path: "text/card", kind: "workflow", steps });
  await expect(plan("count", "@nowhere/titel")).rejects.toThrow(".npmrc names no @nowhere:registry");
  await applyNew(await plan("count", "@acme/title"));
  expect((await check(root)).problems).toEqual([]);
  expect((await readWorkspace(root)).members.get("@acme/card")?.dependencies).toEqual(["@acme/count", "@acme/title"]);
});

it.each([
  ["count", "DOMAIN/NAME"],
  ["../count", "DOMAIN/NAME"],
  ["text/..", "snake_case"],
  ["text/core", "reserved"],
  ["text/mine", "already exists"],
])("refuses %s", async (path, message) => {
  await expect(planNew(repo({ "skills/text/mine/notes.txt": "" }), { path })).rejects.toThrow(message);
});

it("makes a test's input from examples, or else from the types", () => {
  const properties = { a: { example: "tea" }, b: { type: "integer", minimum: 3 }, c: { $ref: "#/$defs/c" }, d: {} };
  const $defs = { c: { type: "array", minItems: 1, items: { enum: ["x"] } } };
  expect(exampleOf({ type: "object", properties, $defs, required: ["a", "b", "c"] })).toEqual({
    a: "tea",
    b: 3,
    c: ["x"],
  });
});
