import type { JsonSchema } from "@skills/core";

const COUNTS = ["minLength", "maxLength", "minItems", "maxItems"];
const LARGEST_COUNT = 1000;

/**
 * A server turns a schema into a grammar, and refuses the request over a large count or a pattern that it cannot
 * express. Those are left to the caller's own validation.
 */
export function enforceable(schema: JsonSchema): JsonSchema {
  return rewrite(schema, (keyword, value) => {
    const tooLarge = COUNTS.includes(keyword) && typeof value === "number" && value > LARGEST_COUNT;
    return tooLarge || (keyword === "pattern" && typeof value === "string") ? undefined : value;
  });
}

/** The schema with its local references corrected for its place, `pointer`, inside a larger one. */
export function nestedAt(pointer: string, schema: JsonSchema): JsonSchema {
  return rewrite(schema, (keyword, value) =>
    keyword === "$ref" && typeof value === "string" ? value.replace(/^#/, pointer) : value,
  );
}

function rewrite(schema: JsonSchema, change: (keyword: string, value: unknown) => unknown): JsonSchema {
  return JSON.parse(JSON.stringify(schema, change));
}
