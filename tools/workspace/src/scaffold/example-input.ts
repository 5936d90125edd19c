import type { JsonSchema } from "@skills/core";
import { resolveRef, typesOf } from "@skills/core/tooling";

/** A value for a schema, from its own examples where it has them. A pattern with no example is beyond it. */
export function exampleOf(given: unknown, root: JsonSchema = Object(given)): unknown {
  const schema = Object(given);
  const stated = [schema.example, schema.examples?.[0], schema.const, schema.enum?.[0], schema.default];
  if (stated.some((value) => value !== undefined)) return stated.find((value) => value !== undefined);
  const inner = schema.$ref ? resolveRef(root, schema.$ref) : !schema.type && (schema.anyOf ?? schema.oneOf)?.[0];
  if (inner) return exampleOf(inner, root);

  switch (typesOf(schema)?.[0]) {
    case "object":
      return Object.fromEntries(
        (schema.required ?? []).map((name: string) => [name, exampleOf(schema.properties?.[name], root)]),
      );
    case "array":
      return Array.from({ length: schema.minItems ?? 0 }, () => exampleOf(schema.items, root));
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
