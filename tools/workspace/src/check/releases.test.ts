import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { PARAMETERS, placesOf, skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { applyChange, planChange } from "../semver/change.js";
import { check } from "./check.js";

const BREAKING = { yaml: `${PARAMETERS}  lang: {enum: [en]}\n` };
const changeset = (bump) => ({ ".changeset/x.md": `\ufeff---\r\n"@team/base": ${bump}\r\n---\r\n\r\nText` });
const problemsIn = async ({ root }) => placesOf((await check(root)).problems);

function released() {
  const repo = skillRepo({ ...skillFiles("base"), ...skillFiles("app", { uses: ["base"] }) });
  repo.commit("@team/base@1.0.0", "@team/app@1.0.0");
  return repo;
}

async function change({ root }, options = {}) {
  const workspace = await readWorkspace(root);
  const plan = await planChange(workspace, "base", options);
  await applyChange(workspace, plan);
  return plan;
}

it("asks for a changeset only when something that ships has changed", async () => {
  const repo = released();
  repo.write({ "skills/base/CHANGELOG.md": "x", "skills/base/a.test.js": "" });
  repo.write(skillFiles("base", { json: { devDependencies: { "@skills/core": "^1.0.0" } } }));
  expect(await check(repo.root)).toMatchObject({ problems: [], warnings: [] });
  expect((await change(repo)).reason).toContain("Nothing that ships has changed");

  repo.write({ "skills/base/新 file.j2": "x" });
  expect(await problemsIn(repo)).toEqual(["skills/base/SKILL.yaml:2 missing_changeset"]);
  repo.commit();
  expect(await problemsIn(repo)).toEqual(["skills/base/SKILL.yaml:2 missing_changeset"]);
  expect((await change(repo)).changeset.text).toBe(
    '---\n"@team/base": patch\n---\n\nUpdate 新 file.j2.\n\nAffects the skill app.\n',
  );
  expect(await problemsIn(repo)).toEqual([]);
  expect((await change(repo)).reason).toContain("already recorded");
});

it("refuses a breaking change marked as a patch, naming the field and the dependents", async () => {
  const repo = released();
  repo.write({ ...skillFiles("base", BREAKING), ...changeset("patch") });
  expect((await check(repo.root)).problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^\.changeset\/x\.md:2: this claims patch.* major .*inputs\.lang .*could break @team\/app/),
  ]);
  await expect(change(repo, { bump: "minor" })).rejects.toMatchObject({ code: "bump_too_small" });
  repo.write({ "skills/app/a.test.js": "" });
  repo.commit();
  expect(await problemsIn(repo)).toEqual([".changeset/x.md:2 bump_too_small"]);
  expect((await change(repo, { message: "Ask for a language." })).bump).toBe("major");
  expect(await problemsIn(repo)).toEqual([]);
});

it("needs no changeset for a first release, but says so", async () => {
  const repo = skillRepo(skillFiles("base"));
  expect(await check(repo.root)).toMatchObject({ problems: [], warnings: [{ code: "first_release" }] });
  expect((await change(repo)).changeset).toBeUndefined();
});

it("takes a version that is not yet tagged as the claim", async () => {
  const repo = released();
  repo.write(skillFiles("base", { version: "1.0.1" }));
  expect(await check(repo.root)).toMatchObject({ problems: [], warnings: [{ code: "untagged_version" }] });
  repo.write(skillFiles("base", { version: "1.0.1", ...BREAKING }));
  expect(await problemsIn(repo)).toEqual(["skills/base/package.json:3 bump_too_small"]);
});

it("compares with the version that a rollback restored, not with the higher tag", async () => {
  const repo = released();
  repo.write(skillFiles("base", { version: "2.0.0", ...BREAKING }));
  repo.commit("@team/base@2.0.0");
  repo.write(skillFiles("base"));
  repo.commit();
  expect(await check(repo.root)).toMatchObject({ problems: [], warnings: [] });
  repo.write({ "skills/base/execute.js": "export default () => 2;" });
  expect((await change(repo)).bump).toBe("patch");
});

it("finds the old contract of a skill that has moved", async () => {
  const repo = released();
  repo.git("mv", "skills/base", "skills/基础");
  expect((await change(repo)).bump).toBe("patch");
  repo.replace("skills/基础/SKILL.yaml", "type: string", "type: number");
  expect((await change(repo)).changes).toMatchObject([{ field: "inputs.text", breaking: true }]);
});

it("compares a prompt-only skill with its release", async () => {
  const { "skills/base/execute.js": _code, ...files } = skillFiles("base");
  const repo = skillRepo({ ...files, "skills/base/prompt.md": "Shorten {{ text }}." });
  repo.commit("@team/base@1.0.0");
  repo.replace("skills/base/SKILL.yaml", "Any text", "Any words");
  expect(await change(repo)).toMatchObject({ bump: "patch", changes: [] });
});

it("counts a release that cannot be read as a breaking change", async () => {
  const repo = skillRepo({ ...skillFiles("base"), "skills/base/SKILL.yaml": "name: [" });
  repo.commit("@team/base@1.0.0");
  repo.write({ ...skillFiles("base"), ...changeset("minor") });
  expect(await problemsIn(repo)).toEqual([".changeset/x.md:2 bump_too_small"]);
});

it.each([["--depth=1"], ["--no-tags"]])("fails in a clone made with %s", async (flag) => {
  const repo = released();
  repo.commit();
  repo.git("clone", flag, pathToFileURL(join(repo.root, "..")).href, "../copy");
  const copy = { root: join(repo.root, "../copy/我的 skills") };
  expect(await problemsIn(copy)).toEqual(["missing_history"]);
  await expect(change(copy)).rejects.toThrow("git fetch --tags");
});

it.each([true, false])("fails when the changelog shows a release that has no tag (git: %s)", async (git) => {
  const files = { ...skillFiles("base", { version: "1.1.0" }), "skills/base/CHANGELOG.md": "## 1.1.0\n\n## 1.0.0\n" };
  expect(await problemsIn(skillRepo(files, { git }))).toEqual(["skills/base/package.json:3 missing_history"]);
});

it("reports changesets that are broken or name no package", async () => {
  const repo = skillRepo(
    { ...changeset("patch"), ".changeset/bad.md": "patch", ".changeset/README.md": "" },
    { git: false },
  );
  expect(await problemsIn(repo)).toEqual([
    ".changeset/bad.md:1 invalid_changeset",
    ".changeset/x.md:2 invalid_changeset",
  ]);
});
