import type { Context } from "./context.js";
import { checkExecutor, createSkill } from "./create-skill.js";
import { messageOf } from "./errors.js";
import type { ManifestFields } from "./manifest/manifest.js";
import { parseManifest } from "./manifest/parse-manifest.js";
import { problemsError } from "./problem.js";
import { PROMPT } from "./prompt/render.js";
import { type Issue, issueText, type JsonSchema } from "./schema/json-schema.js";
import type { Execute, Executor, Skill } from "./skill.js";
import { readSchemas } from "./standard/read-schemas.js";
import { standardParts, type StandardSchemas } from "./standard/standard-parts.js";
import type { AsJson, StandardSchema, TypeOf } from "./standard/standard-schema.js";

/** What a skill defined in code has in place of execute.ts and prompt.md. */
export interface SkillCode<Input, Output, C = Context> extends Omit<Executor<Input, Output, C>, "default"> {
  execute?: Execute<Input, Output, C>;
  prompt?: string;
}

export type SkillDefinition<Input, Output> = ManifestFields & SkillCode<Input, Output>;

type Schema = JsonSchema | StandardSchema;

/** Code gets an input after its schema's transforms, and returns an output before them. */
type TypedDefinition<Input, Output, In extends Schema, Out extends Schema> = Omit<ManifestFields, "inputs" | "output"> &
  Omit<SkillCode<TypeOf<In, "output", Input>, TypeOf<Out, "input", Output>>, "narrow"> &
  Pick<SkillCode<TypeOf<In, "input", Input>, never>, "narrow"> & { inputs?: In; output?: Out };

// oxlint-disable-next-line typescript/no-explicit-any -- a JSON Schema gives no type, and `unknown` would force casts
type Untyped = any;

/** Makes a skill in code. It throws an `invalid_skill` error that lists everything wrong with the definition. */
export function defineSkill<Input = Untyped, Output = unknown>(
  definition: SkillDefinition<Input, Output>,
): Skill<Input, Output>;
/** Makes a skill whose `inputs`, `output` or both are Standard Schemas, such as Zod's, which also give its types. */
export function defineSkill<
  Input = Untyped,
  Output = unknown,
  In extends Schema = JsonSchema,
  Out extends Schema = JsonSchema,
>(
  definition: TypedDefinition<Input, Output, In, Out>,
): Skill<TypeOf<In, "input", Input>, Out extends StandardSchema ? AsJson<TypeOf<Out, "output", never>> : Output>;
export function defineSkill(definition: object): Skill {
  const { execute, narrow, sources, prompt, ...given } = definition as SkillDefinition<unknown, unknown>;
  const skill = typeof given.name === "string" ? given.name : undefined;
  const source = `defineSkill(${skill ?? ""})`;
  const { fields, standard, issues } = readSchemas(given);
  const made = issues.length > 0 ? issues : assemble(fields, { execute, narrow, sources, prompt }, source, standard);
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
  standard?: StandardSchemas,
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
  const parts = standard && standardParts(manifest, standard);
  return createSkill({ manifest, source, templates, parts, load: hasCode ? () => executor : undefined });
}
