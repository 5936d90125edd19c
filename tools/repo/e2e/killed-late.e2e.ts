// Runs that are killed after their commit. The next asks the registry what is left to do.
import { expect, test } from "vitest";
import { kill, killBoth } from "./kill.js";
import { createTeam } from "./team.js";

const team = createTeam("@late");

test("a first release that is killed before its tag is tagged at the commit that it was built from", async () => {
  await team.skills("new", "text/count");
  await team.commit();
  const { head } = await team.state();
  await kill(team, "release", "tag");
  team.write("notes.md", "A later commit.\n");
  await team.commit();
  await team.skills("release");
  expect(await team.run("git", "rev-parse", "@late/count@1.0.0^{commit}")).toBe(head);
});

test.each([
  ["publish", "deprecate"],
  ["tag", "publish"],
  ["build", "tag"],
])("a release killed at %s and a rollback killed at %s are finished", async (inRelease, inRollback) => {
  expect(await killBoth(team, inRelease, inRollback)).toContain("Rolled back");
});

test("the rollback of a major that is killed before it moves latest is finished too", async () => {
  const good = (await team.published("count"))["dist-tags"].latest;
  team.changeset("big", { count: "major" });
  await team.commit();
  await team.skills("release");
  await kill(team, "rollback", "latest");
  await team.skills("rollback", "count");
  expect(await team.published("count")).toMatchObject({
    "dist-tags": { latest: good },
    versions: { "2.0.0": { deprecated: expect.stringContaining("Rolled back") } },
  });
});
