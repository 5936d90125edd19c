import { messageOf, SkillError } from "../errors.js";
import { own } from "../json.js";
import { PARTS, type Skill } from "../skill.js";

export const PROMPT = "prompt.md";

export function templateOf(skill: Skill, name: string): string {
  const source = own(skill[PARTS].templates, name);
  if (source !== undefined) return source;
  const fix = `Put ${PROMPT} or a *.j2 file beside SKILL.yaml, or give defineSkill a prompt.`;
  throw new SkillError("template_error", `${skill.name} has no template ${name}. ${fix}`);
}

export async function render(skill: Skill, fields: object, name = PROMPT): Promise<string> {
  const source = templateOf(skill, name);
  const { renderJinja } = await import("./jinja.js");
  try {
    return renderJinja(source, fields);
  } catch (cause) {
    throw new SkillError("template_error", `${name} of ${skill.name}: ${messageOf(cause)}`, { cause });
  }
}
