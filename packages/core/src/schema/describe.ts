import { listOf } from "../text.js";
import type { JsonSchema, JsonType, Subschema } from "./json-schema.js";

const NOUNS: Record<JsonType, string> = {
  string: "a string",
  number: "a number",
  integer: "an integer",
  boolean: "true or false",
  null: "null",
  array: "a list",
  object: "an object",
};

export function typesOf(schema: JsonSchema): readonly JsonType[] | undefined {
  return typeof schema.type === "string" ? [schema.type] : schema.type;
}

/** What a schema allows, in words: "an integer from 1 to 20". */
export function describeSchema(schema: Subschema | undefined): string {
  if (typeof schema !== "object") return schema === false ? "left out" : "any value";
  if (typeof schema.patternErrorMessage === "string") return schema.patternErrorMessage;
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return `one of ${listOf(schema.enum.map((value) => JSON.stringify(value)))}`;
  const types = typesOf(schema);
  if (types) return types.map((type) => NOUNS[type] + limitsOf(schema, type)).join(" or ");
  return (schema.anyOf ?? schema.oneOf)?.map(describeSchema).join(" or ") ?? "a value";
}

/** A row for each field of an object: its name, what it allows, what happens without it, and its meaning. */
export function describeFields({ properties = {}, required }: JsonSchema): string[][] {
  return Object.entries(properties).map(([name, field]) => {
    const { description = "", default: fallback }: JsonSchema = Object(field);
    const presence = required?.includes(name) ? "required" : "optional";
    const absent = fallback === undefined ? presence : `default ${JSON.stringify(fallback)}`;
    return [name, describeSchema(field), absent, description.replace(/\s+/g, " ").trim()];
  });
}

function limitsOf(schema: JsonSchema, type: JsonType): string {
  if (type === "number" || type === "integer") return range(schema.minimum, schema.maximum, "");
  if (type === "array") return range(schema.minItems, schema.maxItems, " item");
  if (type !== "string") return "";
  return range(schema.minLength, schema.maxLength, " character") + (schema.format ? ` in ${schema.format} format` : "");
}

function range(least: unknown, most: unknown, unit: string): string {
  const units = unit && (most ?? least) !== 1 ? `${unit}s` : unit;
  if (least === undefined) return most === undefined ? "" : ` of at most ${most}${units}`;
  if (most === undefined) return ` of at least ${least}${units}`;
  return least === most ? ` of ${least}${units}` : ` ${unit ? "of" : "from"} ${least} to ${most}${units}`;
}
