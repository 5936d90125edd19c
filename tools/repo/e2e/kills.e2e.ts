// Each run is really killed, with SIGKILL, and the next must finish its job.
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { createTeam } from "./team.js";

const team = createTeam("@killed");
const SKILL = "skills/text/count";
/** Where git ignores it, and the builder is installed. */
const DRIVER_FILE = `${SKILL}/node_modules/driver.mjs`;
const HOOK = ".git/hooks/pre-commit";

/** Kills its process group as a stage begins. `write` waits for the second file, to leave the edits half made. */
const DRIVER = `
  const [command, registry, fatal] = process.argv.slice(2);
  const shipping = await import("@skills/workspace/shipping");
  let written = 0;
  const onProgress = ({ stage }) => stage === fatal && (stage !== "write" || written++) && process.kill(0, "SIGKILL");
  await shipping[command](".", { skill: "count", registry, onProgress });`;

async function kill(command: string, stage: string): Promise<void> {
  if (stage === "git commit") {
    team.write(HOOK, "#!/bin/sh\nkill -KILL 0\n");
    chmodSync(join(team.path, HOOK), 0o755);
  }
  const args = [command, inject("registry").url, stage];
  team.write(DRIVER_FILE, DRIVER);
  const { signal, output } = await team.attempt([process.execPath, DRIVER_FILE, ...args]);
  rmSync(join(team.path, HOOK), { force: true });
  expect({ signal, output }).toEqual({ signal: "SIGKILL", output: "" });
}

/** Kills a command, runs it to its end, and runs it once more. Returns the version that is then the latest. */
async function killAndFinish(command: string, stage: string): Promise<string> {
  const before = await team.state();
  await kill(command, stage);
  await team.skills(command, "count");
  const [after, published] = [await team.state(), await team.published("count")];
  const latest = published["dist-tags"].latest!;
  expect(after.dirty).toBe("");
  expect(after.tags.filter((tag) => !before.tags.includes(tag))).toEqual([`@killed/count@${latest}`]);
  expect(await team.run("git", "rev-parse", "HEAD~", `@killed/count@${latest}^{commit}`)).toBe(
    `${before.head}\n${after.head}`,
  );
  expect(Object.keys(published.versions)).toHaveLength(after.tags.length);

  await team.skills(command, "count");
  expect([await team.state(), await team.published("count")]).toEqual([after, published]);
  return latest;
}

async function commitChange(note: string): Promise<void> {
  team.write(`${SKILL}/prompt.md`, note);
  team.changeset("note", { count: "patch" });
  await team.commit();
}

test("a first release that is killed before its tag is tagged at the commit that it was built from", async () => {
  await team.skills("new", "text/count");
  await team.commit();
  const { head } = await team.state();
  await kill("release", "tag");
  team.write("notes.md", "A later commit.\n");
  await team.commit();
  await team.skills("release");
  expect(await team.run("git", "rev-parse", "@killed/count@1.0.0^{commit}")).toBe(head);
});

// Each row releases a version and then withdraws it. The stages before the commit are the same code for both.
test.each([
  ["write", "test"],
  ["install", "git commit"],
  ["build", "write"],
  ["test", "publish"],
  ["git commit", "deprecate"],
  ["publish", "tag"],
  ["tag", "commit"],
])(
  "a release killed at %s, and a rollback killed at %s, are each finished by the next run",
  async (inRelease, inRollback) => {
    const good = team.read(`${SKILL}/prompt.md`);
    await commitChange(inRelease);
    const bad = await killAndFinish("release", inRelease);
    await killAndFinish("rollback", inRollback);
    expect((await team.published("count")).versions[bad]!.deprecated).toContain("Rolled back");
    expect(team.read(`${SKILL}/prompt.md`)).toBe(good);
  },
);

test("the rollback of a major that is killed before it moves latest is finished too", async () => {
  const good = (await team.published("count"))["dist-tags"].latest;
  team.changeset("big", { count: "major" });
  await team.commit();
  await team.skills("release");
  await kill("rollback", "latest");
  await team.skills("rollback", "count");
  expect(await team.published("count")).toMatchObject({
    "dist-tags": { latest: good },
    versions: { "2.0.0": { deprecated: expect.stringContaining("Rolled back") } },
  });
});

test("an edit made after a kill is never undone", async () => {
  await commitChange("last");
  await kill("release", "build");
  const mine = `${team.read(`${SKILL}/SKILL.yaml`)}# Mine.\n`;
  team.write(`${SKILL}/SKILL.yaml`, mine);
  expect((await team.trySkills(["release", "count"])).output).toContain("uncommitted changes");
  expect(team.read(`${SKILL}/SKILL.yaml`)).toBe(mine);
});
