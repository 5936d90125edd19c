import type { JsonSchema } from "@skills/core";
import type { Fields } from "../workload.js";

export function jsonSchemaOf(fields: Fields): JsonSchema {
  const properties = Object.fromEntries(Object.entries(fields).map(([name, type]) => [name, { type }]));
  return { type: "object", properties, required: Object.keys(fields), additionalProperties: false };
}
