import type { Listing, Skill } from "@skills/core";
import { componentsOf } from "./components.js";
import { objectOf, ref } from "./schemas.js";
import { workOperation } from "./operations.js";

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
    schemas: membersOf({ ...componentsOf(skill.inputs, input, true), ...componentsOf(skill.output, output, false) }),
  };
  made.set(skill, entries);
  return entries;
}

export function membersOf(value: object): string {
  return JSON.stringify(value).slice(1, -1);
}
