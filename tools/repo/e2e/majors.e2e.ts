// A major that reaches a dependent's consumers, on its way out and on its way back.
import { expect, test } from "vitest";
import { createConsumer } from "./consumer.js";
import { createTeam } from "./team.js";

const team = createTeam("@majors");
const [COUNT, CARD] = ["skills/text/count", "skills/text/card"];
const consumer = createConsumer("npm", "@majors/card", "^1.0.0");

test("a bad major goes back first, and then the dependent that was adapted to it", async () => {
  await team.skills("new", "text/count");
  await team.skills("new", "text/card", "--step", "count");
  await team.commit();
  await team.skills("release");
  team.replace(`${COUNT}/SKILL.yaml`, "    text:", "    body:");
  team.replace(`${COUNT}/SKILL.yaml`, "- text", "- body");
  team.replace(`${COUNT}/execute.ts`, "input.text", "input.body");
  team.replace(`${COUNT}/execute.ts`, "?? 0", "?? -1");
  team.replace(`${COUNT}/execute.test.ts`, "{ text:", "{ body:");
  team.replace(`${CARD}/SKILL.yaml`, "with:\n      text:", "with:\n      body:");
  team.changeset("rename", { count: "major", card: "patch" });
  await team.commit();
  await team.skills("release", "count");
  expect(await team.refused("rollback", "count", "--dry-run")).toContain("in @majors/card, and commit. Then run");
  await team.skills("release", "card");

  expect(await team.refused("rollback", "card")).toContain("run agent-skills rollback @majors/count 1.0.0");
  const advice = await team.skills("rollback", "@majors/count", "1.0.0");
  expect(advice).toContain("Run next: agent-skills rollback @majors/card 1.0.0");
  await team.skills("rollback", "@majors/card", "1.0.0");
  await consumer.install();
  expect(await consumer.call({ text: "" })).toEqual({ words: 0 });
  expect(await team.skills("release")).toContain("nothing to release");
});

test("a dependent that inherits a new safety tag gets a major, whether it is taken along or follows", async () => {
  team.replace(`${COUNT}/SKILL.yaml`, "safety_tags: []", "safety_tags: [network]");
  team.changeset("online", { count: "major" });
  await team.commit();
  expect(await team.skills("release", "--dry-run")).toMatch(/card@2\.0\.0.*inherits change from \[\] to \[network\]/);

  await team.skills("release", "count");
  await team.skills("release", "card");
  expect((await team.published("card"))["dist-tags"].latest).toBe("2.0.0");
  expect(team.read(`${CARD}/CHANGELOG.md`)).toMatch(/## 2\.0\.0\n\n### Major Changes\n\n- The safety tags/);
});

test("a rollback does not republish old source as a patch on a later major that brings another safety tag", async () => {
  const before = await team.published("card");
  // Later 1.x releases exist, so 1.0.0 would come back as a new patch.
  const refusal = await team.refused("rollback", "card", "1.0.0");
  expect(refusal).toContain("@majors/card@1.0.0 cannot be restored on the later major of @majors/count");
  expect(refusal).toContain("inherits change from [] to [network]");
  expect(await team.published("card")).toEqual(before);

  const [, advice] = /run agent-skills (rollback \S+ \S+), and then this again/.exec(refusal)!;
  await team.skills(...advice!.split(" "));
  await team.skills("rollback", "card", "1.0.0");
  expect((await team.published("card"))["dist-tags"].latest).toBe("1.0.3");
});
