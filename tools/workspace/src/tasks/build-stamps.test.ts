import { realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { openReceipt } from "../build/receipt.js";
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
  ...skillFiles("wrapped", { json: { scripts: { prebuild: "make", build: "build-skill" } } }),
  "shared.js": "",
};
const ALL = ["base", "middle", "top"];
const OTHERS = ["custom", "wrapped"];

/** A repo as it is after a build, in which `base` read a file outside its folder. */
function builtRepo() {
  const repo = skillRepo(FILES, { git: false });
  for (const name of [...ALL, ...OTHERS]) {
    const receipt = openReceipt(join(repo.root, "skills", name));
    if (name === "base") receipt.note(realpathSync(join(repo.root, "shared.js")));
    repo.write({ [`skills/${name}/dist/index.js`]: "built" });
    receipt.write();
  }
  return repo;
}

async function stampsOf({ root }) {
  const workspace = await readWorkspace(root);
  const { stale, save } = readStamps(workspace, [...workspace.skills.values()]);
  return { stale: stale.map(({ skill }) => skill.manifest.name).sort(), save };
}

it.each([
  ["a README", (repo) => repo.write({ "skills/base/README.md": "new" }), []],
  ["its cases", (repo) => repo.write({ "skills/base/eval.yaml": "should_call: [Hi]" }), []],
  ["code", (repo) => repo.replace("skills/base/execute.js", "base", "esab"), ["base"]],
  ["a new file", (repo) => repo.write({ "skills/middle/lib/.data.json": "1" }), ["middle"]],
  ["what was built", (repo) => repo.write({ "skills/base/dist/index.js": "other" }), ["base"]],
  ["a lost build", (repo) => rmSync(join(repo.root, "skills/base/dist"), { recursive: true }), ["base"]],
  ["a contract", (repo) => repo.replace("skills/base/SKILL.yaml", "string", "number"), ALL],
  ["a package.json", (repo) => repo.replace("skills/middle/package.json", "^1.0.0", "~1.0.0"), ["middle", "top"]],
  ["a library", (repo) => repo.write({ "libs/util/index.js": "new" }), ALL],
  ["a file outside", (repo) => repo.write({ "shared.js": "new" }), ["base"]],
  ["a lost file outside", (repo) => rmSync(join(repo.root, "shared.js")), ["base"]],
  ["a damaged receipt", (repo) => repo.write({ "skills/top/dist/.receipt.json": "null" }), ["top"]],
  ["an install", (repo) => repo.write({ "node_modules/@skills/workspace/package.json": '{"version": "2.0.0"}' }), ALL],
  ["the lockfile", (repo) => repo.write({ "package-lock.json": "{}" }), ALL],
])("finds what is stale after %s, and never vouches for another builder", async (_, change, stale) => {
  const repo = builtRepo();
  (await stampsOf(repo)).save();
  change(repo);
  expect((await stampsOf(repo)).stale).toEqual([...stale, ...OTHERS].sort());
});

it("does not vouch for an edit that was made during the build", async () => {
  const repo = builtRepo();
  const { save } = await stampsOf(repo);
  repo.write({ "skills/top/execute.js": "export default () => 2;" });
  save();
  expect((await stampsOf(repo)).stale).toEqual(["custom", "top", "wrapped"]);
});
