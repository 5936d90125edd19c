import fc from "fast-check";
import semver from "semver";
import { expect, it } from "vitest";
import { placesOf, skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { check } from "./check.js";
import { missingGuidance } from "./descriptions.js";
import { isBounded } from "./ranges.js";

const checked = (files, options = {}) => check(skillRepo(files, { git: false }).root, options);
const library = (name, json = {}) => ({
  [`libs/${name}/package.json`]: JSON.stringify({ name, version: "1.0.0", ...json }, null, "\t"),
});

it.each([
  ["^1.0.0", undefined],
  ["workspace:^", undefined],
  ["catalog:", undefined],
  ["catalog:open", "invalid_range"],
  ["catalog:absent", "invalid_range"],
  ["^2.0.0", "version_mismatch"],
  ["npm:absent@^1.0.0", "missing_dependency"],
  ["workspace:absent@^1.0.0", "missing_dependency"],
  ...["*", "", "latest", ">=1", "^1 || >2", "workspace:*", "github:a/b", "file:../b", "https://example.org/b.tgz"].map(
    (spec) => [spec, "invalid_range"],
  ),
])("judges the range %j", async (spec, code) => {
  const { problems } = await checked({
    "pnpm-workspace.yaml": "packages: [libs/*]\ncatalog: {b: ^1.0.0}\ncatalogs: {open: {b: '*'}}",
    ...library("a", { dependencies: { b: spec } }),
    ...library("b"),
  });
  expect(placesOf(problems)).toEqual(code ? [`libs/a/package.json:5 ${code}`] : []);
});

it("calls a range bounded exactly when no far later version is in it", () => {
  const part = fc.tuple(
    fc.constantFrom("", "^", "~", ">", ">=", "<", "<=", "="),
    fc.constantFrom("1", "1.x", "0.0.0", "2.3.4", "*"),
  );
  const range = fc.array(fc.array(part, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(range, (sets) => {
      const text = sets.map((parts) => parts.map((each) => each.join("")).join(" ")).join(" || ");
      expect(isBounded(text)).toBe(!semver.satisfies("999.0.0", text));
    }),
  );
});

it("reports every problem at once, each with its file and line", async () => {
  const { problems } = await checked({
    ...skillFiles("base"),
    ...skillFiles("stale", { json: { version: "1.0.1" } }),
    ...skillFiles("misnamed", { json: { name: "@team/other", dependencies: { "@skills/core": "^9.0.0" } } }),
    ...skillFiles("unlisted", { uses: ["base"], json: { dependencies: { "@skills/core": "^1.0.0" } } }),
    ...skillFiles("unused", { uses: ["base"] }),
    "skills/unused/SKILL.yaml": "\ufeff# 注释\r\nname: unused\r\ndescription: Unused.",
    ...skillFiles("flow", { uses: ["base"], yaml: "steps:\n  - skill: base\n    with:\n      text: 3" }),
    ...skillFiles("typo", { yaml: "steps:\n  - skill: bsae" }),
    "skills/plain/SKILL.yaml": "name: plain\ndescription: Plain.\ndependencies:\n  - db\n  - base@^2.0.0",
    "skills/plain/prompt.md": "Answer.",
  });
  expect(placesOf(problems).sort()).toEqual([
    "skills/flow/SKILL.yaml:9 invalid_plan",
    "skills/misnamed/package.json:16 version_mismatch",
    "skills/misnamed/package.json:2 invalid_skill",
    "skills/plain/SKILL.yaml:5 version_mismatch",
    "skills/stale/SKILL.yaml:2 invalid_skill",
    "skills/typo/SKILL.yaml:7 missing_dependency",
    "skills/unlisted/SKILL.yaml:5 missing_dependency",
    "skills/unused/SKILL.yaml:2 invalid_skill",
    "skills/unused/package.json:17 invalid_skill",
  ]);
  expect(problems.filter(({ file, line, message }) => !message.startsWith(`${file}:${line}: `))).toEqual([]);
});

it.each([
  [
    "a wrong field",
    "timeout: soon",
    ["SKILL.yaml:4 invalid_skill", "SKILL.yaml:1 invalid_skill", "SKILL.yaml:3 missing_dependency"],
    1,
  ],
  [
    "wrong tags, which are not also called missing",
    "safety_tags: 3",
    ["SKILL.yaml:4 invalid_skill", "SKILL.yaml:3 missing_dependency"],
    1,
  ],
  ["a misspelt field", "safety_tag: []", ["SKILL.yaml:4 invalid_skill"], 1],
  ["bad syntax", "a: b: c", ["SKILL.yaml:4 invalid_file"], 0],
])("checks what it can of a skill with %s", async (_, line, inManifest, weak) => {
  const { problems, warnings } = await checked({
    ...skillFiles("base"),
    ...skillFiles("app", { json: { type: "commonjs" } }),
    "skills/app/SKILL.yaml": `name: app\ndescription: An app.\ndependencies: [base]\n${line}`,
    "skills/app/execute.js": 'export { default } from "../../shared.js";',
  });
  const expected = [...inManifest, "package.json:4 invalid_skill", "execute.js:1 undeclared_import"];
  expect(placesOf(problems).sort()).toEqual(expected.map((place) => `skills/app/${place}`).sort());
  expect(warnings.filter(({ code }) => code === "weak_description")).toHaveLength(weak);
});

it("prints the path of a cycle among skills, packages or files, but allows one of types or lazy imports", async () => {
  const { problems } = await checked({
    ...library("a", { devDependencies: { b: "^1.0.0" } }),
    ...library("b", { dependencies: { a: "^1.0.0" } }),
    "skills/self/SKILL.yaml": "name: self\ndescription: Self.\nsteps: [{skill: self}]",
    "libs/a/one.ts": '// 一\nimport "./二 two.js";',
    "libs/a/二 two.ts": 'export * from "./one";',
    "libs/b/one.ts": 'import "./two.js";',
    "libs/b/two.ts": 'import type { A } from "./one.js";\nexport { A };\nawait import("./one.js");',
  });
  expect(problems.map(({ message }) => message.replace(/\. [A-Z].*/, ""))).toEqual([
    "libs/a/package.json:5: these depend on each other: a → b → a",
    "skills/self/SKILL.yaml:3: these depend on each other: self → self",
    "libs/a/one.ts:2: these files import each other: libs/a/one.ts → libs/a/二 two.ts → libs/a/one.ts",
  ]);
});

it("finds imports that are not declared", async () => {
  const { problems } = await checked({
    "package.json": JSON.stringify({ workspaces: ["libs/*"], devDependencies: { vitest: "^4.0.0" } }),
    ...library("a", {
      dependencies: { "@skills/core": "^1.0.0" },
      peerDependenciesMeta: { spare: { optional: true } },
    }),
    ...library("b"),
    "libs/a/a.mts": [
      'import "node:fs"; import "path"; import "@skills/core/testing"; import "a/self"; import "#alias"; import "spare";',
      '// import "comment"',
      'import "b";',
      "await import(`zod/v4`);",
      'export * from "../b/b.js";',
    ].join("\r\n"),
    "libs/a/a.test.ts": 'import "vitest";',
    "libs/a/dist/a.js": 'import "bundled";',
    "libs/b/b.js": "\nimport from from",
  });
  expect(placesOf(problems)).toEqual([
    "libs/b/b.js:2 invalid_file",
    ...[3, 4, 5].map((line) => `libs/a/a.mts:${line} undeclared_import`),
  ]);
});

it("holds imports and dependencies to the configured layers, but not tests or commands", async () => {
  const layers = [{ folders: ["libs/top"], only: ["libs/low"] }, { folders: ["libs/mid*"] }, { folders: ["libs/low"] }];
  const { problems, warnings } = await checked(
    {
      ...library("top", { dependencies: { low: "^1.0.0", mid: "^1.0.0" } }),
      ...library("mid", { dependencies: { low: "^1.0.0" } }),
      ...library("mid2", { dependencies: { mid: "^1.0.0" }, devDependencies: { top: "^1.0.0" } }),
      ...library("low"),
      ...library("stray"),
      "libs/mid2/a.ts": 'import "mid";\nimport type { A } from "top";',
      "libs/mid2/a.test.ts": 'import "top";',
    },
    { layers },
  );
  expect(placesOf(problems)).toEqual(["libs/top/package.json:6 layering", "libs/mid2/a.ts:2 layering"]);
  expect(warnings).toMatchObject([{ file: "libs/stray", code: "layering" }]);
});

it("only warns of a weak description or parameter", async () => {
  const { problems, warnings } = await checked({
    "skills/a/SKILL.yaml": "name: a\ndescription: Adds.\nparameters:\n  x: {enum: [1]}\n  y: {type: number}",
    "skills/a/prompt.md": "Answer.",
  });
  expect([problems, placesOf(warnings)]).toEqual([
    [],
    [2, 5].map((line) => `skills/a/SKILL.yaml:${line} weak_description`),
  ]);
});

it.each([
  ["Use when facts are needed. Do not\nuse for files.", []],
  ["Use this skill to search the web, not for local files.", []],
  ["Searches the web.", ["when to use", "when not to use"]],
  ["Searches the web. Do not use when offline.", ["when to use"]],
  ["Call it if a URL is given.", ["when not to use"]],
  ["当用户需要最新信息时使用。不要用于本地文件。", []],
  ["适用于网页搜索，不适用于本地文件", []],
  ["搜索网页。不适用于本地文件。", ["when to use"]],
  ["用于识别用户的意图。", ["when not to use"]],
])("reads the guidance in %j", (description, missing) => {
  expect(missingGuidance(description)).toEqual(missing);
});

it("warns of a workspace tool that a skill uses but does not bring along", async () => {
  const { problems, warnings } = await checked({
    ...library("db", { name: "@team/db" }),
    ...skillFiles("a", { uses: ["db", "mail"], json: { private: true, dependencies: { "@skills/core": "^1.0.0" } } }),
  });
  expect([problems, placesOf(warnings)]).toEqual([[], ["skills/a/SKILL.yaml:5 missing_dependency"]]);
});

it("refuses what the graph cannot see: a file from outside a skill, and a published copy of a neighbour", async () => {
  const { problems } = await checked({
    ...skillFiles("base"),
    "skills/base/execute.js": 'export { default } from "../../shared/bonus.js";',
    "shared/bonus.js": "export default () => 1;",
    ...skillFiles("app", { uses: ["base"] }),
    "skills/app/node_modules/@team/base/package.json": '{"version": "1.0.0"}',
  });
  expect(placesOf(problems).sort()).toEqual([
    "skills/app/package.json:17 invalid_range",
    "skills/base/execute.js:1 undeclared_import",
  ]);
});
