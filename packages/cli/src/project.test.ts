import { createHttp } from "@skills/http";
import { createQueue } from "@skills/queue";
import { expect, it } from "vitest";
import { inProcess } from "../test-support/in-process.js";
import { folderWith } from "../test-support/index.js";

it("gives a skill the safety tags of its tools, though they have not been loaded", async () => {
  const root = folderWith({
    "skills/both/SKILL.yaml": "name: both\ndescription: Uses two tools.\ndependencies: [http, queue]",
    "skills/both/execute.js": "",
  });
  const { skills } = JSON.parse((await inProcess(root, ["list", "--json"])).stdout);
  expect(skills[0].safety_tags).toEqual([createHttp(), createQueue()].flatMap((tool) => tool.safety_tags));
});

it("runs one skill when the settings isolate another, and still refuses a mistyped one there", async () => {
  const skill = (name) => ({
    [`skills/${name}/SKILL.yaml`]: `name: ${name}\ndescription: A skill.`,
    [`skills/${name}/execute.js`]: `export default () => "${name}";`,
  });
  const run = (isolated) =>
    inProcess(
      folderWith({ ...skill("calm"), ...skill("wild"), "agent-skills.yaml": `isolation: {${isolated}: worker}` }),
      ["run", "calm"],
    );
  expect(await run("wild")).toEqual({ code: 0, stdout: "calm\n", stderr: "" });
  expect(await run("wilt")).toMatchObject({ code: 1, stderr: expect.stringMatching(/isolation names wilt.*wild/) });
});
