import { isRecord, type JsonSchema } from "@skills/core";
import { resolveRef } from "@skills/core/internal";

/** The most characters that inlining may add. Definitions that each use the next twice would double it at each level. */
const MOST_GROWTH = 50_000;
const DEEPEST = 32;
const DEFINITIONS = ["$defs", "definitions"];
/** Their keys are names, not keywords. */
const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"];
const DATA = ["const", "enum", "default", "example", "examples"];
/** The same schemas come with every request, and few have a reference. */
const withoutRefs = new WeakSet<JsonSchema>();

/**
 * A copy with no `$ref`, which some providers drop or refuse. Where a definition recurs, only its type is left.
 * A schema that would grow too much, or whose references are not all local pointers, is returned as it is.
 */
export function withInlinedRefs(root: JsonSchema): JsonSchema {
  if (withoutRefs.has(root)) return root;
  if (!JSON.stringify(root).includes('"$ref"')) {
    if (isRecord(root)) withoutRefs.add(root);
    return root;
  }
  let room = MOST_GROWTH;

  function inline(schema: unknown, open: readonly unknown[]): unknown {
    if (Array.isArray(schema)) return schema.map((item) => inline(item, open));
    if (!isRecord(schema) || room < 0) return schema;
    const { $ref, ...keywords } = schema;
    const entries = Object.entries(keywords).filter(([keyword]) => !DEFINITIONS.includes(keyword));
    const own = Object.fromEntries(entries.map(([keyword, value]) => [keyword, inlineIn(keyword, value, open)]));
    if (typeof $ref !== "string") return own;

    const target = resolveRef(root, $ref);
    if (open.includes(target)) return { ...typeOnly(Object(target)), ...own };
    room -= isRecord(target) && open.length < DEEPEST ? JSON.stringify(target).length : Infinity;
    return merge(Object(inline(target, [...open, target])), own);
  }

  function inlineIn(keyword: string, value: unknown, open: readonly unknown[]): unknown {
    if (DATA.includes(keyword)) return value;
    if (!SCHEMA_MAPS.includes(keyword)) return inline(value, open);
    return Object.fromEntries(Object.entries(Object(value)).map(([name, field]) => [name, inline(field, open)]));
  }

  const inlined = inline(root, [root]) as JsonSchema;
  return room < 0 ? root : inlined;
}

function typeOnly({ type }: JsonSchema): JsonSchema {
  return type === "array" ? { type, items: {} } : { ...(type && { type }) };
}

/** Keywords beside a `$ref` add to its target. */
function merge(target: JsonSchema, own: JsonSchema): JsonSchema {
  return {
    ...target,
    ...own,
    ...(target.properties && own.properties && { properties: { ...target.properties, ...own.properties } }),
    ...(target.required && own.required && { required: [...new Set([...target.required, ...own.required])] }),
  };
}
