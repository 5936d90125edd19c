import type { Context } from "./context.js";
import { checkExecutor, createSkill } from "./create-skill.js";
import { messageOf } from "./errors.js";
import type { ManifestFields } from "./manifest/manifest.js";
import { parseManifest } from "./manifest/parse-manifest.js";
import { problemsError } from "./problem.js";
import { PROMPT } from "./prompt/render.js";
import { type Issue, issueText } from "./schema/json-schema.js";
import type { Execute, Executor, Skill } from "./skill.js";

/** What a skill defined in code has in place of execute.ts and prompt.md. */
export interface SkillCode<Input, Output, C = Context> extends Omit<Executor<Input, Output, C>, "default"> {
  execute?: Execute<Input, Output, C>;
  prompt?: string;
}

export type SkillDefinition<Input, Output> = ManifestFields & SkillCode<Input, Output>;

/** Makes a skill in code. It throws an `invalid_skill` error that lists everything wrong with the definition. */
// oxlint-disable-next-line typescript/no-explicit-any -- a schema in code gives no type, and `unknown` would force casts
export function defineSkill<Input = any, Output = unknown>(
  definition: SkillDefinition<Input, Output>,
): Skill<Input, Output> {
  const { execute, narrow, sources, prompt, ...fields } = definition;
  const skill = typeof fields.name === "string" ? fields.name : undefined;
  const source = `defineSkill(${skill ?? ""})`;
  const made = assemble(fields, { execute, narrow, sources, prompt }, source);
  if (!Array.isArray(made)) return made;
  throw problemsError(
    made.map((issue) => ({ code: "invalid_skill", skill, message: `${source}: ${issueText(issue, "it")}` })),
  );
}

/** Joins manifest fields to code, or says what is wrong with them. */
export function assemble<Input, Output>(
  fields: unknown,
  code: SkillCode<Input, Output>,
  source: string,
): Skill<Input, Output> | Issue[] {
  const { execute, narrow, sources, prompt } = code;
  const hasCode = execute !== undefined || (prompt === undefined && !Object(fields).steps);
  const { manifest, issues } = parseManifest(fields, hasCode);
  if (!manifest) return issues;
  const executor = { default: execute, narrow, sources };
  try {
    if (hasCode) checkExecutor(executor, manifest);
  } catch (error) {
    return [{ path: [], message: `cannot run. ${messageOf(error)}` }];
  }
  const templates = prompt === undefined ? undefined : { [PROMPT]: prompt };
  return createSkill({ manifest, source, templates, load: hasCode ? () => executor : undefined });
}
