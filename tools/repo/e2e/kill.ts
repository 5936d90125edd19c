import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject } from "vitest";
import type { Team } from "./team.js";

export const SKILL = "skills/text/count";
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

export async function kill(team: Team, command: string, stage: string): Promise<void> {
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
async function killAndFinish(team: Team, command: string, stage: string): Promise<string> {
  const before = await team.state();
  await kill(team, command, stage);
  await team.skills(command, "count");
  const [after, published] = [await team.state(), await team.published("count")];
  const latest = published["dist-tags"].latest!;
  expect(after.dirty).toBe("");
  expect(after.tags.filter((tag) => !before.tags.includes(tag))).toEqual([`${team.scope}/count@${latest}`]);
  expect(await team.run("git", "rev-parse", "HEAD~", `${team.scope}/count@${latest}^{commit}`)).toBe(
    `${before.head}\n${after.head}`,
  );
  expect(Object.keys(published.versions)).toHaveLength(after.tags.length);

  await team.skills(command, "count");
  expect([await team.state(), await team.published("count")]).toEqual([after, published]);
  return latest;
}

export async function commitChange(team: Team, note: string): Promise<void> {
  team.write(`${SKILL}/prompt.md`, note);
  team.changeset("note", { count: "patch" });
  await team.commit();
}

/** Releases a version and withdraws it, killing each at a stage. Returns what the registry then says of that version. */
export async function killBoth(team: Team, inRelease: string, inRollback: string): Promise<string | undefined> {
  const good = team.read(`${SKILL}/prompt.md`);
  await commitChange(team, inRelease);
  const bad = await killAndFinish(team, "release", inRelease);
  await killAndFinish(team, "rollback", inRollback);
  expect(team.read(`${SKILL}/prompt.md`)).toBe(good);
  return (await team.published("count")).versions[bad]!.deprecated;
}
