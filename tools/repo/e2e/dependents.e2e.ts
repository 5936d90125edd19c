// What a release and a rollback owe to the skills above them.
import { expect, test } from "vitest";
import { createConsumer } from "./consumer.js";
import { addInput, createTeam } from "./team.js";

const team = createTeam("@layers");
const [BASE, TOP] = ["skills/text/top_step", "skills/text/top"];
const onMajor = [
  createConsumer("npm", "@layers/top-step", "^2.0.0"),
  createConsumer("pnpm 12", "@layers/top-step", "^2.0.0"),
];
const versionsOf = async (skill: string): Promise<string[]> => Object.keys((await team.published(skill)).versions);
const { refused } = team;

test("a first release has nothing to go back to", async () => {
  await team.skills("new", "text/top", "--kind", "workflow");
  await team.commit();
  await team.skills("release");
  expect(await refused("rollback", "top")).toContain("no good release before 1.0.0");
});

test("a skill whose tests pass only with unreleased changes is refused, naming what to release first", async () => {
  team.replace(`${BASE}/execute.ts`, "?? 0", "?? -1");
  const relies =
    'test("marks empty text", async () => expect((await skill.run({ text: "" })).output.words).toBe(-1));\n';
  team.write(`${TOP}/skill.test.ts`, team.read(`${TOP}/skill.test.ts`) + relies);
  team.changeset("empty", { "top-step": "patch", top: "patch" });
  await team.commit();
  expect(await refused("release", "top")).toMatch(/release @layers\/top-step first.*marks empty text/s);
  expect(await versionsOf("top")).toEqual(["1.0.0"]);
});

test("a version pull request publishes nothing, and its merge publishes without committing", async () => {
  await team.skills("release", "--version-only");
  const versioned = await team.state();
  expect([versioned.tags.length, await versionsOf("top")]).toEqual([2, ["1.0.0"]]);
  await team.run("pnpm", "install", "--frozen-lockfile");

  await team.skills("release", "--publish-only");
  expect(await team.state()).toMatchObject({
    head: versioned.head,
    tags: expect.arrayContaining(["@layers/top@1.0.1"]),
  });
  expect((await team.published("top")).versions["1.0.1"]!.dependencies).toMatchObject({ "@layers/top-step": "^1.0.1" });
});

test("a rollback is refused if a dependent's tests need what is lost, or it would overwrite work", async () => {
  expect(await refused("rollback", "top_step")).toMatch(
    /dependent needs what @layers\/top-step@1\.0\.0 lacks.*marks empty text/s,
  );
  expect((await team.published("top-step")).versions["1.0.1"]!.deprecated).toBeUndefined();

  team.write(`${BASE}/idea.ts`, "export {};\n");
  await team.commit();
  expect(await refused("rollback", "top_step")).toMatch(/would overwrite: skills\/text\/top_step\/idea\.ts/);
  await team.run("git", "reset", "--hard", "HEAD~");
});

test("a major goes out alone, and its dependent's range follows with a changeset", async () => {
  team.replace(`${BASE}/execute.ts`, "?? -1", "?? -2");
  team.changeset("big", { "top-step": "major" });
  await team.commit();
  expect(await team.skills("release", "top_step")).toContain("The range in @layers/top moves");
  expect(team.read(`${TOP}/package.json`)).toContain('"workspace:^2.0.0"');
  expect(await versionsOf("top")).toEqual(["1.0.0", "1.0.1"]);
  await team.run("pnpm", "install", "--frozen-lockfile");
  for (const consumer of onMajor) await consumer.install();
});

test("a bad major is withdrawn without republishing", async () => {
  const advice = await team.skills("rollback", "top_step");
  const { versions, "dist-tags": tags } = await team.published("top-step");
  expect([tags.latest, Object.keys(versions)]).toEqual(["1.0.1", ["1.0.0", "1.0.1", "2.0.0"]]);
  expect(versions["2.0.0"]!.deprecated).toContain("@layers/top-step@1.0.1");
  expect(await team.run("git", "diff", "--name-only", "@layers/top@1.0.1")).toBe(`${BASE}/CHANGELOG.md`);
  for (const consumer of onMajor) {
    await consumer.follow(advice);
    expect(await consumer.call({ text: "" })).toEqual({ words: -1 });
  }
  expect(await team.skills("rollback", "top_step")).toContain("already rolled back");
});

test("later releases pass over the burnt version", async () => {
  addInput(team, BASE, "language");
  addInput(team, TOP, "language");
  team.replace(`${TOP}/SKILL.yaml`, "    with:\n", "    with:\n      language: {$from: inputs.language}\n");
  team.changeset("language", { "top-step": "minor", top: "minor" });
  await team.commit();
  await team.skills("release");
  expect((await team.published("top-step"))["dist-tags"].latest).toBe("1.1.0");
  expect(await refused("rollback", "top_step", "--dry-run")).toMatch(/dependent needs.*top\/SKILL\.yaml.*language/s);

  team.changeset("again", { "top-step": "major" });
  await team.commit();
  expect(await team.skills("release")).toMatch(/@layers\/top-step@3\.0\.0.*\n.*@layers\/top@1\.1\.1/);
});

test("a dependent that was released on the bad major gets its range back, and a changeset", async () => {
  expect(await team.skills("rollback", "top_step")).toContain("Release @layers/top next");
  await team.skills("release", "top");
  expect((await team.published("top")).versions["1.1.2"]!.dependencies).toMatchObject({ "@layers/top-step": "^1.1.0" });
});
