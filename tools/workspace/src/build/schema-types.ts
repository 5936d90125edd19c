import type { JsonSchema } from "@skills/core";
import { hasDefault, oneLine, resolveRef, type Subschema, typesOf } from "@skills/core/internal";

/**
 * Declares `name` as the TypeScript type of a schema, by the runtime's rules: an object that lists its properties has
 * no others, and a field with a default is optional in what is `given` to the runtime and present in what it has `checked`.
 */
export function declareType(name: string, root: JsonSchema, side: "given" | "checked"): string {
  const aliases = new Map<Subschema, string>([[root, name]]);

  function typeOf(schema: Subschema | undefined, indent: string): string {
    if (typeof schema !== "object") return schema === false ? "never" : "unknown";
    const values = "const" in schema ? [schema.const] : schema.enum;
    if (values) return values.map((value) => JSON.stringify(value)).join(" | ");

    const types = typesOf(schema) ?? (schema.properties ? ["object"] : []);
    const unions = [schema.anyOf, schema.oneOf].map((branches) => branches?.map((branch) => typeOf(branch, indent)));
    const parts = [
      types.map((type) => namedType(type, schema, indent)),
      schema.$ref ? [aliasOf(resolveRef(root, schema.$ref)!)] : [],
      ...(schema.allOf ?? []).map((part) => [typeOf(part, indent)]),
      ...unions,
    ].flatMap((members) => members?.join(" | ") || []);
    return parts.length > 1 ? parts.map((part) => `(${part})`).join(" & ") : (parts[0] ?? "unknown");
  }

  function namedType(type: string, schema: JsonSchema, indent: string): string {
    if (type === "object") return objectType(schema, indent);
    if (type !== "array") return type === "integer" ? "number" : type;
    const rest = `Array<${typeOf(schema.items, indent)}>`;
    if (!schema.prefixItems) return rest;
    const least = Number(schema.minItems ?? 0);
    return `[${schema.prefixItems.map((item, at) => `(${typeOf(item, indent)})${at < least ? "" : "?"}`).join(", ")}, ...${rest}]`;
  }

  function objectType(schema: JsonSchema, indent: string): string {
    const inner = `${indent}  `;
    const lines = Object.entries(schema.properties ?? {}).map(([key, field]) => {
      const present = hasDefault(field, root) ? side === "checked" : schema.required?.includes(key);
      const label = /^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key);
      return `${commentOf(field, inner)}${inner}${label}${present ? "" : "?"}: ${typeOf(field, inner)};\n`;
    });
    const open = schema.additionalProperties ?? !schema.properties;
    // TypeScript holds the listed fields to the index signature too, so it can be exact only when there are none.
    const rest = lines.length > 0 || schema.patternProperties ? "unknown" : typeOf(open, inner);
    if (open || schema.patternProperties || lines.length === 0) lines.push(`${inner}[key: string]: ${rest};\n`);
    return `{\n${lines.join("")}${indent}}`;
  }

  function aliasOf(target: Subschema): string {
    if (!aliases.has(target)) aliases.set(target, `${name}Part${aliases.size}`);
    return aliases.get(target)!;
  }

  // Declaring one alias may find more, and a Map's iterator reaches those too.
  const declarations: string[] = [];
  for (const [schema, alias] of aliases) declarations.push(`export type ${alias} = ${typeOf(schema, "")};\n`);
  return declarations.join("");
}

export function commentOf(schema: Subschema, indent = ""): string {
  if (typeof schema !== "object") return "";
  const fallback = schema.default === undefined ? "" : `@default ${JSON.stringify(schema.default)}`;
  const text = oneLine(`${schema.description ?? ""} ${fallback}`).replaceAll("*/", "*\\/");
  return text && `${indent}/** ${text} */\n`;
}
