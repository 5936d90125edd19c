// Runs that are killed before their commit is made. The next takes their edits back and starts again.
import { expect, test } from "vitest";
import { commitChange, kill, killBoth, SKILL } from "./kill.js";
import { createTeam } from "./team.js";

const team = createTeam("@early");

test("a skill is released", async () => {
  await team.skills("new", "text/count");
  await team.commit();
  expect(await team.skills("release")).toContain("@early/count@1.0.0");
});

test.each([
  ["write", "test"],
  ["install", "git commit"],
  ["test", "write"],
  ["git commit", "build"],
])("a release killed at %s and a rollback killed at %s are finished", async (inRelease, inRollback) => {
  expect(await killBoth(team, inRelease, inRollback)).toContain("Rolled back");
});

test("an edit made after a kill is never undone", async () => {
  await commitChange(team, "last");
  await kill(team, "release", "build");
  const mine = `${team.read(`${SKILL}/SKILL.yaml`)}# Mine.\n`;
  team.write(`${SKILL}/SKILL.yaml`, mine);
  expect((await team.trySkills(["release", "count"])).output).toContain("uncommitted changes");
  expect(team.read(`${SKILL}/SKILL.yaml`)).toBe(mine);
});
