import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { readStamps } from "./build-stamps.js";

const json = { scripts: { build: "build-skill" } };
const FILES = {
  "libs/util/package.json": '{"name": "util"}',
  "libs/util/index.js": "",
  ...skillFiles("base", { json: { ...json, devDependencies: { util: "^1.0.0" } } }),
  ...skillFiles("middle", { json, uses: ["base"] }),
  ...skillFiles("top", { json, uses: ["middle"] }),
  ...skillFiles("custom", { json: { scripts: { build: "make" } } }),
  "skills/base/dist/index.js": "built",
};
const ALL = ["base", "middle", "top"];

async function stampsOf({ root }) {
  const workspace = await readWorkspace(root);
  const { stale, save } = readStamps(workspace, [...workspace.skills.values()]);
  return { stale: stale.map(({ skill }) => skill.manifest.name).sort(), save };
}

it.each([
  ["a README", (repo) => repo.write({ "skills/base/README.md": "new" }), []],
  ["code", (repo) => repo.replace("skills/base/execute.js", "base", "esab"), ["base"]],
  ["a new file", (repo) => repo.write({ "skills/middle/lib/.data.json": "1" }), ["middle"]],
  ["what was built", (repo) => repo.write({ "skills/base/dist/index.js": "other" }), ["base"]],
  ["a lost build", (repo) => rmSync(join(repo.root, "skills/base/dist"), { recursive: true }), ["base"]],
  ["a contract", (repo) => repo.replace("skills/base/SKILL.yaml", "string", "number"), ALL],
  ["a package.json", (repo) => repo.replace("skills/middle/package.json", "^1.0.0", "~1.0.0"), ["middle", "top"]],
  ["a library", (repo) => repo.write({ "libs/util/index.js": "new" }), ALL],
  ["the lockfile", (repo) => repo.write({ "package-lock.json": "{}" }), ALL],
])("finds what is stale after %s, and never vouches for another builder", async (_, change, stale) => {
  const repo = skillRepo(FILES, { git: false });
  (await stampsOf(repo)).save();
  change(repo);
  expect((await stampsOf(repo)).stale).toEqual([...stale, "custom"].sort());
});

it("does not vouch for an edit that was made during the build", async () => {
  const repo = skillRepo(FILES, { git: false });
  const { save } = await stampsOf(repo);
  repo.write({ "skills/top/execute.js": "export default () => 2;" });
  save();
  expect((await stampsOf(repo)).stale).toEqual(["custom", "top"]);
});
