import { isRecord } from "../json.js";
import type { JsonSchema, JsonType, Subschema } from "./json-schema.js";

/** Marks a schema that stands for text written in a manifest or a plan. A symbol, so that no file can set it. */
const LITERAL = Symbol("literal");

export function isLiteral(schema: JsonSchema): boolean {
  return LITERAL in schema;
}

export function literalObject(fields: [string, Subschema][], required: string[]): JsonSchema {
  const size = { minProperties: required.length, maxProperties: fields.length };
  return literal({ type: "object", properties: Object.fromEntries(fields), required, ...size });
}

export function literalList(items: Subschema[]): JsonSchema {
  return literal({ type: "array", literalItems: items, minItems: items.length, maxItems: items.length });
}

/** The schema that holds this value and no other. */
export function schemaOfValue(value: unknown): JsonSchema {
  if (Array.isArray(value)) return literalList(value.map(schemaOfValue));
  if (isRecord(value)) {
    const fields = Object.entries(value).map(([key, field]): [string, Subschema] => [key, schemaOfValue(field)]);
    return literalObject(fields, Object.keys(value));
  }
  if (typeof value === "number") {
    const type = Number.isInteger(value) ? "integer" : "number";
    return literal({ type, const: value, minimum: value, maximum: value });
  }
  if (typeof value !== "string")
    return literal({ type: (value === null ? "null" : typeof value) as JsonType, const: value });
  const length = [...value].length;
  return literal({ type: "string", const: value, minLength: length, maxLength: length });
}

function literal(schema: JsonSchema): JsonSchema {
  return Object.assign(schema, { [LITERAL]: true });
}
