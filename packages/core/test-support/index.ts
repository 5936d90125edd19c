// Shared by the core's own tests.
import { defineSkill, type SkillDefinition } from "../src/define-skill.js";
import type { Skill } from "../src/skill.js";

export { failure } from "./failure.js";
export { folderWith, writeFiles } from "./folder.js";

export function skill(name: string, fields: Partial<SkillDefinition<never, unknown>> = {}): Skill {
  const runs = fields.steps || fields.prompt !== undefined ? {} : { execute: () => name };
  return defineSkill({ name, description: `The ${name} skill.`, ...runs, ...fields }) as Skill;
}
