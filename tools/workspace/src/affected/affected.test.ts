import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { affected } from "./affected.js";

const lock = (forMid, forRoot = "1.0.0") => ({
  "package-lock.json": JSON.stringify({
    packages: {
      "": { devDependencies: { vitest: "^1.0.0" } },
      "skills/mid": { dependencies: { zod: "^1.0.0" } },
      "node_modules/zod": { version: forMid },
      "node_modules/vitest": { version: forRoot },
    },
  }),
});
const FILES = {
  ...skillFiles("base"),
  ...skillFiles("mid", { uses: ["base"] }),
  ...skillFiles("top", { uses: ["mid"] }),
  ...skillFiles("base2"),
  ...lock("1.0.0"),
};
const ALL = "base base2 mid top";

const since = async ({ root }, ref = "HEAD") =>
  affected(await readWorkspace(root), { since: ref, ignore: ["site/**"] });
const namesSince = async (repo, ref?) =>
  (await since(repo, ref)).packages
    .map(({ name }) => name.replace("@team/", ""))
    .sort()
    .join(" ");

it.each([
  [
    "docs",
    { "skills/base/CHANGELOG.md": "x", "README.md": "x", "docs/a.png": "", ".changeset/a.md": "", "site/a.js": "" },
    "",
  ],
  ["a test", { "skills/base/execute.test.ts": "", "skills/mid/__snapshots__/a.snap": "" }, "base mid"],
  ["a prompt", { "skills/mid/prompt.md": "x" }, "mid top"],
  ["code named like docs", { "skills/mid/readme.ts": "" }, "mid top"],
  ["a contract", skillFiles("base", { yaml: "" }), "base mid top"],
  ["a skill's library", lock("1.1.0"), "mid top"],
  ["the root's library", lock("1.0.0", "1.1.0"), ALL],
  ["a lockfile that cannot be read", { "package-lock.json": "<<<<<<<" }, ALL],
  ["shared settings", { "tsconfig.json": "{}" }, ALL],
  ["files outside the root", { "../other/a.ts": "" }, ""],
])("follows an edit to %s", async (_, files, expected) => {
  const repo = skillRepo(FILES);
  repo.write(files);
  expect(await namesSince(repo)).toBe(expected);
});

it("explains each suite with a chain from the file", async () => {
  const repo = skillRepo(FILES);
  repo.write({ "skills/base/新 file.ts": "", "skills/top/a.test.ts": "" });
  expect((await since(repo)).packages.at(-1).why).toBe("skills/base/新 file.ts → @team/base → @team/mid → @team/top");
});

it("counts from where the branch began, and what is staged but undone in the file", async () => {
  const repo = skillRepo(FILES);
  repo.write({ "skills/base/a.ts": "" });
  repo.commit();
  repo.git("switch", "-c", "work", "HEAD~1");
  repo.write({ "skills/top/a.ts": "" });
  repo.commit();
  repo.write({ "skills/base2/execute.js": "// staged" });
  repo.git("add", ".");
  repo.write(skillFiles("base2"));
  expect(await namesSince(repo, "main")).toBe("base2 top");
});

it("counts both ends of a rename", async () => {
  const repo = skillRepo({ ...FILES, "skills/base2/a.ts": "export const a = 1;" });
  repo.git("mv", "skills/base2/a.ts", "skills/top/a.ts");
  expect(await namesSince(repo)).toBe("base2 top");
});

it("affects the users of a skill that was deleted or renamed, and no others", async () => {
  const plain = (name, rest = "") => ({
    [`skills/${name}/SKILL.yaml`]: `name: ${name}\ndescription: X.\n${rest}`,
    [`skills/${name}/prompt.md`]: "Answer.",
  });
  const repo = skillRepo({ ...FILES, ...plain("old"), ...plain("user", "dependencies: [old]") });
  rmSync(join(repo.root, "skills/base"), { recursive: true });
  repo.replace("skills/old/SKILL.yaml", "old", "renamed");
  expect(await namesSince(repo)).toBe("mid renamed top user");
});

it("counts everything when there is no base commit, and never takes the name for an option", async () => {
  const repo = skillRepo(FILES);
  for (const ref of ["absent", "", "0".repeat(40), "--output=written"]) {
    expect(await since(repo, ref)).toMatchObject({
      warning: expect.stringContaining("There is no commit"),
      packages: { length: 4 },
    });
  }
  expect(existsSync(join(repo.root, "written"))).toBe(false);
  repo.git("checkout", "--orphan", "apart");
  repo.write({ "README.md": "" });
  repo.commit();
  expect((await since(repo, "main")).warning).toContain("no commit in common");
  expect(await namesSince(skillRepo(FILES, { git: false }))).toBe(ALL);
});

it("counts everything in a folder that an outer repository ignores", async () => {
  expect(await namesSince(skillRepo({ ...FILES, "../.gitignore": "*" }))).toBe(ALL);
});
