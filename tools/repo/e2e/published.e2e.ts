// What a release and a rollback owe to a dependent as it is published, whatever its source says.
import { expect, inject, test } from "vitest";
import { createConsumer } from "./consumer.js";
import { addInput, createTeam } from "./team.js";

const team = createTeam("@shipped");
const [COUNT, CARD] = ["skills/text/count", "skills/text/card"];
const consumer = createConsumer("npm", "@shipped/card", "^1.0.0");
const WIRED = "    with:\n      language: {$from: inputs.language}\n";
const RELIES = 'test("marks empty text", async () => expect((await skill.run({ text: "" })).output.words).toBe(-1));\n';

test("a registry with a wrong path and a skill with no test are refused", async () => {
  await team.skills("new", "text/count");
  await team.run("git", "add", "--all");
  await team.run("git", "mv", `${COUNT}/execute.test.ts`, `${COUNT}/tests.txt`);
  await team.commit();
  expect(await team.refused("release", "--registry", `${inject("registry").url}nope/`)).toContain("is not a registry");
  expect(await team.refused("release")).toContain("No test ran for @shipped/count");
  await team.run("git", "mv", `${COUNT}/tests.txt`, `${COUNT}/execute.test.ts`);
  await team.commit();
  await team.skills("release");
});

test("a published range starts at the version that was tested", async () => {
  await team.skills("new", "text/card", "--step", "count");
  addInput(team, COUNT, "language");
  team.replace(`${COUNT}/execute.ts`, "?? 0", "?? -1");
  addInput(team, CARD, "language");
  team.replace(`${CARD}/SKILL.yaml`, "    with:\n", WIRED);
  team.changeset("language", { count: "minor" });
  await team.commit();
  await team.skills("release", "count");
  await team.skills("release", "card");
  expect((await team.published("card")).versions["1.0.0"]!.dependencies).toMatchObject({ "@shipped/count": "^1.1.0" });
});

test("a rollback is refused for a published step, though the source no longer has it", async () => {
  team.replace(`${CARD}/SKILL.yaml`, WIRED, "    with:\n");
  team.write(
    `${CARD}/empty.test.ts`,
    `import skill from "@shipped/card";\nimport { expect, test } from "vitest";\n${RELIES}`,
  );
  team.changeset("unwired", { card: "patch" });
  await team.commit();
  expect(await team.refused("rollback", "count", "--dry-run")).toMatch(
    /release 1\.0\.0 needs it, release it again.*card@1\.0\.0, as published: .*language/s,
  );
  await team.skills("release", "card");
});

test("it is refused for a published test too, even while the source cannot be read", async () => {
  await team.run("git", "rm", `${CARD}/empty.test.ts`);
  team.write(`${CARD}/SKILL.yaml`, `${team.read(`${CARD}/SKILL.yaml`)}slip: [\n`);
  await team.commit();
  expect(await team.refused("rollback", "count")).toMatch(/card@1\.0\.1, as published:.*marks empty text/s);
});

test("a dependent that already fails does not hold a rollback up", async () => {
  team.replace(`${CARD}/SKILL.yaml`, "slip: [\n", "");
  team.changeset("free", { card: "patch" });
  await team.commit();
  await team.skills("release", "card");
  team.write(`${CARD}/odd.test.ts`, 'import { expect, test } from "vitest";\ntest("odd", () => expect(1).toBe(2));\n');
  await team.commit();

  const advice = await team.skills("rollback", "count");
  expect(advice).toContain("@shipped/card could not be judged");
  expect(advice).toContain('createRuntime({ disabled: disabledIn("agent-skills.yaml") })');
  await consumer.install();
  expect(await consumer.call({ text: "" })).toEqual({ words: 0 });
});
