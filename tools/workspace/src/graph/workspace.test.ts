import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { describeGraph } from "./describe.js";
import { mermaidOf, treeOf } from "./draw.js";
import { findRoot } from "./find-root.js";
import { findMember, impactOf } from "./queries.js";
import { readWorkspace } from "./workspace.js";

const FILES = {
  ...skillFiles("app", { uses: ["base"], yaml: "steps: [{skill: base, with: {text: hi}}]" }),
  ...skillFiles("base", { json: { devDependencies: { helper: "npm:@team/lib@^1.0.0" } } }),
  "libs/lib/package.json": '\ufeff{"name": "@team/lib",\r\n"version": "1.0.0"}',
  "skills/领域/plain/SKILL.yaml": "name: plain\ndescription: Plain.\ndependencies: [base, db]",
  "skills/领域/plain/prompt.md": "Hello",
};
const read = (files = FILES) => readWorkspace(skillRepo(files, { git: false }).root);

it("reads packages and plain folders in dependency order", async () => {
  const workspace = await read();
  expect([...workspace.members.values()].map(({ name, dependencies }) => [name, dependencies])).toEqual([
    ["@team/lib", []],
    ["@team/base", ["@team/lib"]],
    ["@team/app", ["@team/base"]],
    ["plain", ["@team/base"]],
  ]);
  expect(impactOf(workspace, "@team/base")).toBe("Affects the skill plain and the workflow app.");
  expect(impactOf(workspace, "@team/lib")).toBe("");
  for (const name of ["base", "@team/base", "./skills/base/"])
    expect(findMember(workspace, name).path).toBe("skills/base");
  expect(() => findMember(workspace, "bse")).toThrow("Did you mean base?");
});

it("follows pnpm's patterns, exclusions included", async () => {
  const { members, manager } = await read({
    "pnpm-workspace.yaml": "packages: ['./libs/**', '!libs/old']\ncatalog:\n  zod: ^3 || ^4 #pinned",
    "libs/deep/er/package.json": '{"name": "kept"}',
    "libs/deep/er/node_modules/x/package.json": '{"name": "installed"}',
    "libs/old/package.json": '{"name": "old"}',
  });
  expect([manager, ...members.keys()]).toEqual(["pnpm", "kept"]);
});

it("keeps a broken skill and a second holder of a name, and reports both", async () => {
  const { members, problems } = await read({
    ...FILES,
    "skills/base/SKILL.yaml": "name: [",
    "libs/twin/package.json": '{"name": "@team/lib"}',
  });
  expect(problems.map(({ code }) => code)).toEqual(["duplicate_skill", "invalid_file"]);
  expect(members.get("@team/base").dependents).toContain("@team/app");
  expect(members.has("libs/twin")).toBe(true);
});

it("draws the graph, and counts the skills that are reused", async () => {
  const graph = describeGraph(await read());
  expect(graph.reuse).toEqual({ skills: 3, reused: 1, shared: 1, share: 1 / 3 });
  expect(treeOf(graph)).toBe(
    "@team/app 1.0.0 (workflow)\n└─ @team/base 1.0.0\n@team/lib 1.0.0\nplain 0.0.0\n└─ @team/base 1.0.0",
  );
  expect(mermaidOf(graph)).toMatch(/^flowchart TD\n.*n2\[\["@team\/app 1.0.0"\]\].*n2 --> n1\n  n3 --> n1$/s);
});

it("draws a cycle once", async () => {
  const graph = describeGraph(await read({ ...skillFiles("a", { uses: ["b"] }), ...skillFiles("b", { uses: ["a"] }) }));
  expect(treeOf(graph)).toBe("@team/a 1.0.0\n└─ @team/b 1.0.0\n   └─ @team/a 1.0.0 (above)");
});

it("finds the root from inside a skill", () => {
  const { root } = skillRepo(FILES);
  mkdirSync(join(root, "skills/base/skills"));
  expect(findRoot(join(root, "skills/base"))).toBe(root);
});
