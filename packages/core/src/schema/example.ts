import { typesOf } from "./describe.js";
import { type JsonSchema, resolveRef } from "./json-schema.js";

/**
 * A value for a schema, from its own examples where it has them. A pattern with no example is beyond it.
 * A list is as short as it may be, except that the outer `filled` levels of lists hold an item.
 */
export function exampleOf(given: unknown, root: JsonSchema = Object(given), filled = 0): unknown {
  const schema = Object(given);
  const stated = [schema.example, schema.examples?.[0], schema.const, schema.enum?.[0], schema.default];
  if (stated.some((value) => value !== undefined)) return stated.find((value) => value !== undefined);
  const inner = schema.$ref ? resolveRef(root, schema.$ref) : !schema.type && (schema.anyOf ?? schema.oneOf)?.[0];
  if (inner) return exampleOf(inner, root, filled);

  switch (typesOf(schema)?.[0]) {
    case "object":
      return Object.fromEntries(
        (schema.required ?? []).map((name: string) => [name, exampleOf(schema.properties?.[name], root, filled)]),
      );
    case "array":
      return Array.from({ length: schema.minItems || (filled > 0 ? 1 : 0) }, () =>
        exampleOf(schema.items, root, filled - 1),
      );
    case "integer":
    case "number":
      return schema.minimum ?? Math.min(schema.maximum ?? Infinity, (schema.exclusiveMinimum ?? 0) + 1);
    case "boolean":
      return true;
    case "null":
      return null;
    default:
      return "text".padEnd(schema.minLength ?? 0, "x").slice(0, schema.maxLength);
  }
}
