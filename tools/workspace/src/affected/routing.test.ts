import { expect, it, vi } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { readUnreleased } from "../semver/unreleased.js";
import { planTasks } from "../tasks/plan.js";
import { affected } from "./affected.js";

const FILES = { ...skillFiles("base"), ...skillFiles("app", { uses: ["base"] }), ...skillFiles("rival") };

it("asks for neighbours only when routing text changed, and lists them without their dependents", async () => {
  const repo = skillRepo(FILES);
  const neighbours = vi.fn(async () => [{ skill: "base", of: "rival", why: "competes" }]);
  const list = async () => affected(await readWorkspace(repo.root), { since: "HEAD", neighbours });
  repo.replace("skills/rival/SKILL.yaml", "safety_tags", "# A comment\ntimeout: 3s\nsafety_tags");
  repo.write({ "skills/rival/execute.js": "export default () => 2;" });
  expect((await list()).routing).toEqual([]);
  expect(neighbours).not.toHaveBeenCalled();

  repo.replace("skills/rival/SKILL.yaml", "Any text", "Any text at all");
  expect(await list()).toMatchObject({
    routing: ["base", "rival"],
    packages: [{ why: "skills/rival/SKILL.yaml → competes → @team/base", routingOnly: true }, { name: "@team/rival" }],
  });
  expect(neighbours.mock.calls[0][0]).toMatchObject([
    { before: { inputs: { properties: { text: { description: "Any text" } } } } },
  ]);
});

it("takes a deleted skill for an edit, and a moved one for none", async () => {
  const repo = skillRepo(FILES);
  repo.git("mv", "skills/app", "skills/moved");
  repo.git("rm", "-r", "skills/rival");
  const neighbours = vi.fn(async () => []);
  await affected(await readWorkspace(repo.root), { since: "HEAD", neighbours });
  expect(neighbours.mock.calls[0][0]).toMatchObject([{ skill: "rival", file: "skills/rival/SKILL.yaml" }]);
});

it("neither builds, tests nor releases a skill for its cases or the baseline", async () => {
  const repo = skillRepo(FILES);
  repo.commit("@team/base@1.0.0");
  repo.write({ "skills/base/eval.yaml": "should_call: [Hello]" });
  const workspace = await readWorkspace(repo.root);
  const plan = () => planTasks(workspace, { since: "HEAD", test: true });
  expect(await plan()).toMatchObject({ build: [], suites: [], routing: ["base"] });
  const releases = new Map([["@team/base", ["1.0.0"]]]);
  expect((await readUnreleased(repo.root, [...workspace.members.values()], releases)).get("@team/base").files).toEqual(
    [],
  );
  repo.write({ "eval-baseline.jsonl": "" });
  expect(await plan()).toMatchObject({ build: [], suites: [], routing: "all" });
});

it("reads the front matter of a SKILL.md, and not its body", async () => {
  const repo = skillRepo({
    "skills/pdf/SKILL.md": "---\nname: PDF Tools\ndescription: Use when: filling forms\n---\nStep one.",
  });
  const routing = async () => (await affected(await readWorkspace(repo.root), { since: "HEAD" })).routing;
  repo.replace("skills/pdf/SKILL.md", "one", "two");
  expect(await routing()).toEqual([]);
  repo.replace("skills/pdf/SKILL.md", "forms", "any form");
  expect(await routing()).toEqual([...(await readWorkspace(repo.root)).skills.keys()]);
});
