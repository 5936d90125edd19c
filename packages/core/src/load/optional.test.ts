import { expect, it } from "vitest";
import { failure, folderWith, skill } from "../../test-support/index.js";
import { createRuntime, loadSkills } from "../index.js";

const manifest = "name: finder\ndescription: Finds.\n";

it("runs a skill without its optional peer, until it calls it", async () => {
  const { skills } = await loadSkills(
    folderWith({
      "finder/SKILL.yaml": `${manifest}dependencies: [spare]\n`,
      "finder/execute.js": 'export default async (context) => (await context.run("spare", {})).output;',
      "finder/package.json": JSON.stringify({
        peerDependencies: { "@acme/spare": "^1.0.0" },
        peerDependenciesMeta: { "@acme/spare": { optional: true } },
      }),
    }),
  );
  const run = (...others) => createRuntime({ skills: [...skills, ...others] }).run("finder");
  expect(await failure(run())).toMatchObject({
    code: "missing_dependency",
    message: expect.stringContaining("Install its package"),
  });
  expect((await run(skill("spare", { version: "1.2.0" }))).output).toBe("spare");
  expect(() => run(skill("spare", { version: "2.0.0" }))).toThrow("needs spare@^1.0.0");
});

it("lends the core to a folder that has none installed", async () => {
  const { skills } = await loadSkills(
    folderWith({
      "finder/SKILL.yaml": manifest,
      "finder/execute.ts": `import { SkillError } from "@skills/core";
        export default () => { throw new SkillError("not_found", "Gone."); };`,
    }),
  );
  expect(await failure(skills[0].run({}))).toMatchObject({ code: "not_found" });
});
