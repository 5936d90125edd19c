import type { Field, Findable } from "./types.js";
import { withoutWhenNot } from "./when-not.js";

/** The text of a skill that ranking reads, field by field. */
export type Fields = Record<Field, string>;

const DEEPEST = 12;
const HOLDERS = ["items", "prefixItems", "anyOf", "oneOf", "allOf", "additionalProperties"];

export function fieldsOf({ name, description, inputs, tags = [], examples = [] }: Findable): Fields {
  return {
    name,
    description: withoutWhenNot(description),
    tags: tags.join("\n"),
    examples: examples.join("\n"),
    parameters: parameterLines(inputs).join("\n"),
  };
}

/** A line for each parameter at every depth. Catalogues from elsewhere hold odd schemas, so it trusts no shape. */
function parameterLines(schema: unknown, name = "", lines: string[] = [], depth = 0): string[] {
  if (depth > DEEPEST) return lines;
  const node = Object(schema);
  const meaning = typeof node.description === "string" ? withoutWhenNot(node.description) : "";
  const values = Array.isArray(node.enum) ? node.enum.filter((value: unknown) => typeof value === "string") : [];
  const line = `${name && `${name}:`} ${meaning} ${values.join(", ")}`.trim();
  if (line) lines.push(line);
  for (const [key, part] of Object.entries(node.properties ?? {})) parameterLines(part, key, lines, depth + 1);
  const parts = [
    ...HOLDERS.flatMap((keyword) => node[keyword] ?? []),
    ...Object.values(node.$defs ?? node.definitions ?? {}),
  ];
  for (const part of parts) parameterLines(part, "", lines, depth + 1);
  return lines;
}
