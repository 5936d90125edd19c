import type { JsonSchema } from "@skills/core";
import { resolveRef, subschemas } from "@skills/core/internal";
import { ref } from "./schemas.js";

/**
 * A contract as entries of `components.schemas`, with its references pointed there. Each of its definitions becomes
 * an entry of its own, because client generators do not follow a reference into `$defs`.
 */
export function componentsOf(contract: JsonSchema, name: string, isInput: boolean): Record<string, unknown> {
  // Through JSON, so that a part which YAML aliases shared is not rewritten twice.
  const root = JSON.parse(JSON.stringify(contract)) as JsonSchema;
  const components: Record<string, unknown> = { [name]: root };
  function hoist([key, schema]: [string, unknown]): [string, JsonSchema] {
    let own = `${name}_${key.replace(/\W/g, "")}`;
    if (own in components) own += `-${Object.keys(components).length}`;
    components[own] = schema;
    return [key, ref(own)];
  }
  const moved = Object.fromEntries(
    ["$defs", "definitions"].map((group) => [group, Object.fromEntries(Object.entries(root[group] ?? {}).map(hoist))]),
  );
  function repointed(target: string): string {
    const parts = target.split("/");
    const { $ref: definition } = Object(resolveRef(moved, parts.slice(0, 3).join("/")));
    return (typeof definition === "string" ? [definition, ...parts.slice(3)] : parts.with(0, ref(name).$ref)).join("/");
  }

  for (const [schema] of subschemas(root)) {
    if (typeof schema.$ref === "string") schema.$ref = repointed(schema.$ref);
    // The runtime fills in a default before it validates, so a client need not send one.
    if (isInput && schema.required) {
      schema.required = schema.required.filter((field) => Object(schema.properties?.[field]).default === undefined);
    }
  }
  for (const group of Object.keys(moved)) delete root[group];
  return components;
}
