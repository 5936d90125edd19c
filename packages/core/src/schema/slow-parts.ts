import type { JsonSchema } from "./json-schema.js";

/** Below this size, even a rule whose time grows as a power of the value's is quick. */
const SMALL = 1000;

/**
 * The size of value from which a check against this schema needs a deadline, which costs more than most checks do.
 * It reads the schema's text, so a description that looks like a rule only costs that deadline.
 */
export function slowFrom(schema: JsonSchema): number {
  const text = JSON.stringify(schema);
  const hasPattern = /"pattern(Properties)?":/.test(text);
  // A repeated group, or branches that lead back into the schema, may double the time with each character or level.
  if (hasPattern && /\)[*+{]/.test(text)) return 0;
  if (text.includes('"$ref":') && /"(anyOf|oneOf|allOf|if)":/.test(text)) return 0;
  return hasPattern || /"uniqueItems":|"format":"url"/.test(text) ? SMALL : Infinity;
}
