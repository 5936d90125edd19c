import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import { loadSkillMd } from "./load-skill-md.js";

it("gives one skill, or throws why not", async () => {
  const root = folderWith({ "good/SKILL.md": "---\nname: good\ndescription: Good\n---\nBody", "bad/SKILL.md": "Body" });
  expect((await (await loadSkillMd(join(root, "good"))).run({})).output).toEqual({ instructions: "Body" });
  await expect(loadSkillMd(join(root, "bad/SKILL.md"))).rejects.toThrow("it has no front matter");
  await expect(loadSkillMd(root)).rejects.toThrow("not a SKILL.md folder");
});
