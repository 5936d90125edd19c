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
