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
    parameters: parameterText(inputs).join("\n"),
  };
}

/** The names, descriptions and allowed values at every depth. Catalogues from elsewhere hold odd schemas, so it trusts no shape. */
function parameterText(schema: unknown, lines: string[] = [], depth = 0): string[] {
  if (typeof schema !== "object" || !schema || depth > DEEPEST) return lines;
  const { description, enum: values, properties, $defs, definitions } = Object(schema);
  if (typeof description === "string") lines.push(withoutWhenNot(description));
  if (Array.isArray(values)) lines.push(values.filter((value) => typeof value === "string").join(", "));
  for (const [name, part] of Object.entries(properties ?? {})) {
    lines.push(name);
    parameterText(part, lines, depth + 1);
  }
  const parts = [
    ...HOLDERS.flatMap((keyword) => Object(schema)[keyword] ?? []),
    ...Object.values($defs ?? definitions ?? {}),
  ];
  for (const part of parts) parameterText(part, lines, depth + 1);
  return lines;
}
