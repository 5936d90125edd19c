import type { Tool, ToolAnnotations } from "@modelcontextprotocol/server";
import type { JsonSchema, Listing } from "@skills/core";
import { hasEffects, subschemas } from "@skills/core/internal";

const ADVERTISED = new WeakMap<JsonSchema, JsonSchema>();

export function toolOf(listing: Listing): Tool {
  const { name, description, inputs, output } = listing.skill;
  const inputSchema = portable(inputs) as Tool["inputSchema"];
  return { name, description, inputSchema, outputSchema: advertised(output), annotations: annotationsOf(listing) };
}

/** The SDK wraps a root that is not an object for older clients, and rewrites its references. */
export function advertised(output: JsonSchema): Tool["outputSchema"] {
  if (Object.keys(output).length === 0) return undefined;
  return ADVERTISED.get(output) ?? ADVERTISED.set(output, portable(withOpenTuples(output))).get(output);
}

/** Older clients check outputs by draft 7, where `items` would hold for a tuple's first members too. */
function withOpenTuples(output: JsonSchema): JsonSchema {
  const copy = structuredClone(output);
  for (const [schema] of subschemas(copy)) if (schema.prefixItems) delete schema.items;
  return copy;
}

/** Each hint is stated, since two of them default to true. A skill that states no tags gets the worst case. */
export function annotationsOf({ skill, safety_tags: tags, readOnly }: Listing): ToolAnnotations {
  const unstated = !readOnly && (!hasEffects(tags) || skill.safety_tags === undefined);
  return {
    readOnlyHint: readOnly,
    destructiveHint: unstated || tags.includes("writes_data"),
    idempotentHint: readOnly,
    openWorldHint: unstated || tags.includes("network") || tags.includes("sends_message"),
  };
}

/** Older clients refuse the whole list if one root property's schema is `true` or `false`. */
function portable(schema: JsonSchema): JsonSchema {
  const fields = Object.entries(schema.properties ?? {});
  if (!fields.some(([, field]) => typeof field === "boolean")) return schema;
  const spelled = fields.map(([key, field]) => [key, field === true ? {} : field || { not: {} }]);
  return { ...schema, properties: Object.fromEntries(spelled) };
}
