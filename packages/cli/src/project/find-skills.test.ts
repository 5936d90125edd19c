import { expect, it } from "vitest";
import { folderWith } from "../../test-support/index.js";
import { readArguments } from "../arguments.js";
import { findSkills } from "./find-skills.js";

const skill = (name, dependencies = "", folder = name) => ({
  [`${folder}/SKILL.yaml`]: `name: ${name}\ndescription: A skill.\ndependencies: [${dependencies}]`,
  [`${folder}/execute.js`]: "",
});
const FILES = {
  ...skill("base", "model"),
  ...skill("base", "", "copy"),
  ...skill("delegate", "agent"),
  ...skill("top_up", "base, http"),
  ...skill("user", "installed"),
};
const ALL = ["base", "delegate", "top_up", "user"];

it.each([
  ["top-up", ["base", "top_up"]],
  // A sub-agent or an installed skill may call any other, and a mistyped name needs them all for its hint.
  ["delegate", ALL],
  ["user", ALL],
  ["topup", ALL],
])("loads for %s the skills %j, and still says that a name is taken twice", async (only, names) => {
  const given = readArguments(["run", "--skills", folderWith(FILES)], { skills: { type: "string" } });
  const { skills, problems } = await findSkills(given, {}, [only]);
  expect(skills.map(({ name }) => name)).toEqual(names);
  expect(problems).toMatchObject([{ code: "duplicate_skill", skill: "base" }]);
});
