import type { NewChangeset } from "@changesets/types";
import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { readWorkspace, type Workspace } from "../graph/workspace.js";
import { createDraft } from "./edits.js";
import { draftVersions, nextVersions } from "./next-versions.js";

function workspaceWith(b: object, config = {}, files = {}): Promise<Workspace> {
  return readWorkspace(
    folderWith({
      "package.json": "{}",
      "pnpm-workspace.yaml": "packages: [a, b]",
      ".changeset/config.json": JSON.stringify(config),
      "a/package.json": JSON.stringify({ name: "a", version: "1.2.0" }),
      "b/package.json": JSON.stringify({ name: "b", version: "1.0.0", ...b }),
      ...files,
    }),
  );
}

function changeset(id: string, bumps: Record<string, "patch" | "minor" | "major">): NewChangeset {
  return { id, summary: `The ${id}.`, releases: Object.entries(bumps).map(([name, type]) => ({ name, type })) };
}

const bumped = (...args: Parameters<typeof nextVersions>): string[] =>
  nextVersions(...args).map(({ name, newVersion }) => `${name}@${newVersion}`);

it("leaves a dependent alone while its peer stays in range", async () => {
  const workspace = await workspaceWith({ peerDependencies: { a: "^1.0.0" } });
  expect(bumped(workspace, [changeset("one", { a: "minor" })])).toEqual(["a@1.3.0"]);
});

it("takes a dependent along with a major, unless one package is named", async () => {
  const workspace = await workspaceWith({ dependencies: { a: "workspace:^1.0.0" } });
  const changesets = [changeset("one", { a: "major" })];
  expect(bumped(workspace, changesets)).toEqual(["a@2.0.0", "b@1.0.1"]);
  expect(bumped(workspace, changesets, "a")).toEqual(["a@2.0.0"]);
});

it.each([
  ["is not named", {}, "a"],
  ["is ignored", { ignore: ["b"] }, undefined],
])("keeps the changes of a package that %s, splitting a shared changeset", async (_, config, only) => {
  const workspace = await workspaceWith({}, config);
  const changesets = [
    changeset("own", { a: "patch" }),
    changeset("shared", { a: "patch", b: "patch" }),
    changeset("other", { b: "minor" }),
  ];
  const draft = createDraft(workspace.root);
  await draftVersions(workspace, draft, nextVersions(workspace, changesets, only), changesets);
  expect(draft.edits()).toMatchObject([
    { path: "a/package.json", text: expect.stringContaining('"1.2.1"') },
    { path: "a/CHANGELOG.md", text: "# a\n\n## 1.2.1\n\n### Patch Changes\n\n- The own.\n- The shared.\n" },
    { path: ".changeset/own.md", kind: "remove" },
    { path: ".changeset/shared.md", text: '---\n"b": patch\n---\n\nThe shared.\n' },
  ]);
});

it.each(["Faster.", "Faster.\n\nAffects the skill b."])("gives the entry %j its impact, once", async (summary) => {
  const files = { "b/SKILL.yaml": "name: b\ndescription: B.", "b/execute.js": "" };
  const workspace = await workspaceWith({ dependencies: { a: "workspace:^1.0.0" } }, {}, files);
  const changesets = [{ ...changeset("one", { a: "patch" }), summary }];
  const draft = createDraft(workspace.root);
  await draftVersions(workspace, draft, nextVersions(workspace, changesets), changesets);
  expect(draft.read("a/CHANGELOG.md")).toMatch(/\n- Faster.\n\n  Affects the skill b.\n$/);
});
