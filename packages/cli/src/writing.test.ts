import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { skillFiles, skillRepo } from "../../../tools/workspace/test-support/skill-repo.js";
import { inProcess } from "../test-support/in-process.js";

it("refuses to build a changed skill until change has recorded it", async () => {
  const repo = skillRepo(skillFiles("base"));
  repo.commit("@team/base@1.0.0");
  repo.write({ "skills/base/execute.js": "export default () => 2;" });
  const run = (...args) => inProcess(join(repo.root, "skills/base"), args);

  const [affected, planned, refused, dry] = await Promise.all([
    run("affected", "--since", "HEAD", "--json"),
    run("test", "--since", "HEAD", "--dry-run"),
    run("build"),
    run("change", "base", "--dry-run"),
  ]);
  expect(JSON.parse(affected.stdout).packages).toMatchObject([
    { name: "@team/base", why: "skills/base/execute.js → @team/base" },
  ]);
  expect(planned.stdout).toContain("Build:\n  @team/base\nTest:\n  @team/base: skills/base/execute.js");
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Run agent-skills change base.") });
  expect(dry.stdout).toContain("Would write .changeset/base-");
  expect([".changeset", "skills/base/dist"].filter((path) => existsSync(join(repo.root, path)))).toEqual([]);

  await run("change", "base", "-m", "Count to two.");
  expect(JSON.parse((await run("build", "--json")).stdout)).toMatchObject({ built: ["@team/base"], problems: [] });
  expect(existsSync(join(repo.root, "skills/base/dist/index.js"))).toBe(true);
});

it("takes the layers from the settings, and exits with 2 for wrong usage", async () => {
  const { root } = skillRepo({
    ...skillFiles("base"),
    ...skillFiles("app", { uses: ["base"] }),
    "agent-skills.yaml": "workspace:\n  layers: [{folders: [skills/base]}, {folders: [skills/app]}]",
  });
  const commands = [["check"], ["graph", "--format", "mermaid"], ["graph", "--format", "dot"], ["affected"]];
  const results = await Promise.all(commands.map((args) => inProcess(root, args)));
  expect(results.map(({ code }) => code)).toEqual([1, 0, 2, 2]);
  expect(results[0].stderr).toContain("skills/app/package.json:17: skills/app may not use skills/base");
});
