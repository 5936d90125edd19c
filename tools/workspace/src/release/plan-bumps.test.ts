import type { NewChangeset } from "@changesets/types";
import { expect, it } from "vitest";
import { skillFiles, type SkillRepo, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { readReleases } from "../semver/tags.js";
import { planBumps } from "./plan-bumps.js";

type Asked = Record<string, "patch" | "minor" | "major">;

/** top calls mid, which calls base. All are released, and then base's source gains a tag. */
function chain(version = "1.0.0"): SkillRepo {
  const repo = skillRepo({
    ...skillFiles("base"),
    ...skillFiles("mid", { uses: ["base"] }),
    ...skillFiles("top", { uses: ["mid"], version }),
  });
  repo.commit("@team/base@1.0.0", "@team/mid@1.0.0", `@team/top@${version}`);
  repo.replace("skills/base/SKILL.yaml", "safety_tags: []", "safety_tags: [sends_message]");
  return repo;
}

async function versions({ root }: SkillRepo, asked: Asked, { only = "", waiting = "" } = {}): Promise<string[]> {
  const workspace = await readWorkspace(root);
  const releases = Object.entries(asked).map(([name, type]) => ({ name: `@team/${name}`, type }));
  const changesets: NewChangeset[] = [{ id: "asked", summary: "Asked.", releases }];
  const { bumps } = await planBumps(
    { root, workspace, tagged: await readReleases(root) },
    { only: workspace.skills.get(only), mode: "whole", changesets },
    waiting ? [workspace.skills.get(waiting)!] : [],
  );
  return bumps.map(({ name, newVersion }) => `${name.slice("@team/".length)}@${newVersion}`).sort();
}

it.each([
  ["1.0.0", "top@2.0.0"],
  ["0.3.0", "top@0.4.0"],
])("carries a new tag up the whole chain, to a skill at %s", async (version, top) => {
  expect(await versions(chain(version), { base: "major", mid: "minor" })).toEqual(["base@2.0.0", "mid@2.0.0", top]);
});

it("counts a dependency's new tag only once that is released", async () => {
  const repo = chain();
  expect(await versions(repo, { base: "major", mid: "patch" }, { only: "mid" })).toEqual(["mid@1.0.1"]);

  repo.write(skillFiles("mid", { uses: ["base"], version: "1.0.1" }));
  repo.commit("@team/mid@1.0.1");
  expect(await versions(repo, { base: "major" })).toContain("mid@2.0.0");
});

it("refuses a version that was set by hand and is too small", async () => {
  const repo = chain();
  repo.write(skillFiles("top", { uses: ["mid", "loud"], version: "1.0.1" }));
  repo.write(skillFiles("loud"));
  repo.replace("skills/loud/SKILL.yaml", "safety_tags: []", "safety_tags: [network]");
  await expect(versions(repo, {}, { waiting: "top" })).rejects.toThrow('Add a changeset with "@team/top": major');
});
