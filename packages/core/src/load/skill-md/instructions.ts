import type { Problem } from "../../problem.js";
import type { Skill } from "../../skill.js";

export const SKILL_MD_NAME = /^skill\.md$/i;
/** Where a skill with a SKILL.yaml keeps the SKILL.md folder that it is made of. */
export const INSTRUCTIONS_FOLDER = "instructions";
export const INSTRUCTIONS: unique symbol = Symbol.for("agent-skills.Instructions");

/** A folder in the agentskills.io format, as it was read. It is plain JSON. */
export interface Instructions {
  /** The path of SKILL.md. */
  file: string;
  /** The name as it is written there. */
  name: string;
  /** The Markdown after the front matter. */
  body: string;
  /** All of the front matter. Each scalar is text, as it was typed. */
  fields: Record<string, unknown>;
  /** The folder's other files, with forward slashes. No other can be read. */
  files: string[];
  /** Those of them that can be run. */
  scripts: string[];
  /** It says `disable-model-invocation`, so a model is offered it only among skills that a person chose. */
  manualOnly: boolean;
  /** What was mended or left out in reading it. */
  warnings: Problem[];
}

/** Undefined unless the skill is made of a SKILL.md folder. */
export function instructionsOf(skill: Skill): Instructions | undefined {
  return (skill as { [INSTRUCTIONS]?: Instructions })[INSTRUCTIONS];
}
