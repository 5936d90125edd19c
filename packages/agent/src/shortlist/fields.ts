import { SkillError } from "@skills/core";
import type { Field, Findable } from "./types.js";
import { withoutWhenNot } from "./when-not.js";

/** The text of a skill that ranking reads, field by field. */
export type Fields = Record<Field, string>;

const DEEPEST = 12;
const HOLDERS = ["items", "prefixItems", "anyOf", "oneOf", "allOf", "additionalProperties"];

export function fieldsOf(skill: Findable, place: number): Fields {
  const { name, description, inputs, tags, examples }: Findable = Object(skill);
  function refuse(field: string, fix: string): never {
    const which = typeof name === "string" ? `the skill "${name}"` : `the skill at index ${place}`;
    throw new SkillError("invalid_options", `The field "${field}" of ${which} must be ${fix}.`);
  }
  function linesOf(field: string, list: readonly string[] | undefined): string {
    const texts = list ?? [];
    const isSound = Array.isArray(texts) && texts.every((text) => typeof text !== "object");
    return isSound ? texts.join("\n") : refuse(field, "a list of texts");
  }
  if (typeof name !== "string") refuse("name", "text");
  // Tools from elsewhere often have no description.
  if (typeof (description ?? "") !== "string") refuse("description", "text");
  return {
    name,
    description: withoutWhenNot(description ?? "", name),
    tags: linesOf("tags", tags),
    examples: linesOf("examples", examples),
    parameters: parameterLines(inputs).join("\n"),
  };
}

/** A line for each parameter at every depth. Catalogues from elsewhere hold odd schemas, so it trusts no shape. */
function parameterLines(schema: unknown, name = "", lines: string[] = [], seen = new Set(), depth = 0): string[] {
  if (depth > DEEPEST) return lines;
  const node = Object(schema);
  const meaning = typeof node.description === "string" ? withoutWhenNot(node.description) : "";
  const values = Array.isArray(node.enum) ? node.enum.filter((value: unknown) => typeof value === "string") : [];
  const line = `${name && `${name}:`} ${meaning} ${values.join(", ")}`.trim();
  if (line) lines.push(line);
  // A schema whose references were resolved may hold itself.
  if (seen.has(node)) return lines;
  seen.add(node);
  for (const [key, part] of Object.entries(node.properties ?? {})) parameterLines(part, key, lines, seen, depth + 1);
  const parts = [
    ...HOLDERS.flatMap((keyword) => node[keyword] ?? []),
    ...Object.values(node.$defs ?? node.definitions ?? {}),
  ];
  for (const part of parts) parameterLines(part, "", lines, seen, depth + 1);
  return lines;
}
