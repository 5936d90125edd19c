import type { JsonSchema, Listing, Skill } from "@skills/core";
import { subschemas } from "@skills/core/tooling";
import { objectOf, ref } from "./schemas.js";
import { workOperation } from "./operations.js";

/** A contract's references point from its own root, which in the document is `#/components/schemas/NAME`. */
function rerooted(contract: JsonSchema, name: string): JsonSchema {
  // Through JSON, so that a part which YAML aliases shared is not rewritten twice.
  const copy = JSON.parse(JSON.stringify(contract)) as JsonSchema;
  for (const [schema] of subschemas(copy)) {
    if (typeof schema.$ref === "string") schema.$ref = ref(name).$ref + schema.$ref.slice(1);
    const required = schema.required?.filter((field) => Object(schema.properties?.[field]).default === undefined);
    // The runtime fills in a default before it validates, so a client need not send one.
    if (required && name.endsWith("Input")) schema.required = required;
  }
  return copy;
}

/** One skill's entries in `paths` and in `components.schemas`, as JSON without the braces around them. */
export interface SkillEntries {
  path: string;
  schemas: string;
}

const made = new WeakMap<Skill, SkillEntries & { tags: string }>();

export function entriesOf({ skill, safety_tags }: Listing): SkillEntries {
  // The tags include those of the skills that it calls, which an update may replace.
  const tags = safety_tags.join();
  const known = made.get(skill);
  if (known?.tags === tags) return known;

  const { name, description, domain = "skills", version } = skill;
  // Skills' names have no capitals, so these meet neither each other's nor the API's own.
  const [input, output] = [`${name}_Input`, `${name}_Output`];
  const result = { allOf: [ref("Result"), objectOf({ output: ref(output) })] };
  const post = {
    operationId: `run_${name}`,
    summary: name,
    description,
    tags: [domain],
    "x-version": version,
    "x-safety-tags": safety_tags,
    ...workOperation(ref(input), result),
  };
  const entries = {
    tags,
    path: membersOf({ [`/skills/${name}/run`]: { post } }),
    schemas: membersOf({ [input]: rerooted(skill.inputs, input), [output]: rerooted(skill.output, output) }),
  };
  made.set(skill, entries);
  return entries;
}

export function membersOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}
