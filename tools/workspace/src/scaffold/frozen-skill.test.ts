import { join } from "node:path";
import { readYaml } from "@skills/core/tooling";
import fc from "fast-check";
import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { planFrozen } from "./frozen-skill.js";

function plan(skill: string, description?: string, input = {}) {
  const root = folderWith({
    "package.json": '{"name": "@acme/all", "dependencies": {"@other/fetch-page": "^2.1.0"}}',
    "pnpm-workspace.yaml": "packages: [skills/*/*]",
    "skills/text/plain/SKILL.yaml": "name: plain\ndescription: Plain.\n",
    "skills/text/plain/execute.js": "export default () => 1;",
  });
  const workflow = { description: "Use when drawn.\nDo not use otherwise.\n", steps: [{ skill, with: input }] };
  return planFrozen(root, { path: "text/frozen", workflow, sample: {}, description });
}

it("depends on an installed step at the root's range, and completes a description", async () => {
  const text = (await plan("fetch_page", "Use when a page is wanted")).files.map((file) => file.text).join("");
  expect(text).toContain('"@other/fetch-page": "^2.1.0"');
  expect(text).toContain("Use when a page is wanted.\n  Do not use otherwise.");
});

it.each(["plain", "hosted"])("writes a plain folder when the step %s is no package", async (skill) => {
  const { plain, files } = await plan(skill);
  expect(plain).toContain(skill);
  expect(files.map(({ path }) => path)).toEqual(
    ["SKILL.yaml", "prompt.md", "recorded-run.json", "steps.test.ts"].map((file) => `skills/text/frozen/${file}`),
  );
});

it("writes any constant so that it is read back as it was", async () => {
  const parts = ["茶", "a b", " ", "#", "3", "，", "、", "：", ":", ",", "[", "{", "\n", "\u3000", "x".repeat(70)];
  const text = fc.string({ unit: fc.constantFrom(...parts), maxLength: 6 });
  const input = fc.dictionary(text, fc.oneof(text, fc.array(text, { maxLength: 3 })), {
    maxKeys: 3,
    noNullPrototype: true,
  });
  await fc.assert(
    fc.asyncProperty(input, async (given) => {
      const [manifest] = (await plan("plain", undefined, given)).files;
      const file = join(folderWith({ "SKILL.yaml": manifest!.text }), "SKILL.yaml");
      expect(Object(readYaml(file, {}).value).steps[0].with).toEqual(given);
    }),
    {
      numRuns: 50,
      examples: [[{ points: ["先查价格，再下单", "绿茶、红茶"] }], [{ points: ["Note:\ntea"], "备注：[1]": "" }]],
    },
  );
});
