import { createInstructionSkill, type Skill } from "@skills/core";

/** Loads one SKILL.md folder, or throws the reason why not. For many, `loadSkills` gives the reasons beside the rest. */
export async function loadSkillMd(path: string): Promise<Skill> {
  // Imported on use, so that a host of other formats never loads a YAML parser.
  const { readSkillMdFolder } = await import("@skills/core/tooling");
  const { manifest, file, instructions } = await readSkillMdFolder(path);
  return createInstructionSkill({ manifest, source: file, instructions });
}
