import { isRecord, type JsonSchema } from "@skills/core";
import { fits, resolveRef, subschemas, typesOf } from "@skills/core/internal";

/** A part of a skill's schema, with the whole that its `$ref`s point into. */
export interface Part {
  schema: JsonSchema;
  root: JsonSchema;
}

export const wholeOf = (root: JsonSchema): Part => ({ schema: root, root });
export const listOfParts = ({ schema, root }: Part): Part => ({ schema: { type: "array", items: schema }, root });

/** The schema itself, and all that it refers to or offers as a choice. */
function* formsOf(schema: unknown, root: JsonSchema, seen = new Set<unknown>()): Generator<JsonSchema> {
  if (!isRecord(schema) || seen.has(schema)) return;
  seen.add(schema);
  const { $ref, anyOf = [], oneOf = [], allOf = [] } = schema as JsonSchema;
  yield schema;
  for (const inner of [$ref && resolveRef(root, $ref), ...anyOf, ...oneOf, ...allOf]) yield* formsOf(inner, root, seen);
}

export function declaredIn({ schema, root }: Part): string[] {
  return [...new Set([...formsOf(schema, root)].flatMap(({ properties }) => Object.keys(properties ?? {})))];
}

/** The runtime drops whatever else it is given. */
export function isClosed({ schema, root }: Part): boolean {
  const forms = [...formsOf(schema, root)];
  return (
    forms.some((form) => form.properties) && !forms.some((form) => form.additionalProperties || form.patternProperties)
  );
}

export function isRequired({ schema, root }: Part, field: string): boolean {
  return [...formsOf(schema, root)].some(({ required }) => required?.includes(field));
}

/** A field's schema, or that of a list's item. It allows anything where the skill does not say. */
export function partAt({ schema, root }: Part, field: string): Part {
  const found = [...formsOf(schema, root)].flatMap((form): unknown[] => {
    if (form.properties && Object.hasOwn(form.properties, field)) return [form.properties[field]];
    if (/^\d+$/.test(field) && (form.prefixItems || form.items)) return [form.prefixItems?.[+field] ?? form.items];
    if (field === "length" && typesOf(form)?.includes("array")) return [{ type: "integer" }];
    return isRecord(form.additionalProperties) ? [form.additionalProperties] : [];
  });
  const known = found.filter(isRecord);
  return { schema: known.length > 1 ? { anyOf: known } : (known[0] ?? {}), root };
}

/** Gathers parts of several skills' schemas under one new root. */
export class NewRoot {
  readonly #$defs: Record<string, JsonSchema> = {};
  readonly #names = new Map<unknown, string>();

  /** A copy that is at home here, with the definitions that it needs. */
  adopt({ schema, root }: Part): JsonSchema {
    const { $defs: _, definitions: __, $schema: ___, ...copy } = structuredClone(schema);
    for (const [part] of subschemas(copy)) if (part.$ref) part.$ref = this.#define(part.$ref, root);
    return copy;
  }

  /** What suits every one of the parameters. */
  adoptAll(parts: readonly Part[]): JsonSchema {
    const within = (a: Part, b: Part): boolean =>
      fits(a.schema, b.schema, { sourceRoot: a.root, targetRoot: b.root }).verdict === "yes";
    const narrowest = parts.find((part) => parts.every((other) => within(part, other)));
    const [first, ...rest] = (narrowest ? [narrowest] : parts).map((part) => this.adopt(part));
    const joined = rest.reduce(intersect, first!);
    // Left out, each parameter should still get its own default.
    if (new Set(parts.map(({ schema }) => JSON.stringify(schema.default))).size > 1) delete joined.default;
    return joined;
  }

  finish(schema: JsonSchema): JsonSchema {
    return this.#names.size > 0 ? { ...schema, $defs: this.#$defs } : schema;
  }

  #define(ref: string, root: JsonSchema): string {
    const target = resolveRef(root, ref);
    if (!this.#names.has(target)) {
      const name = `${/\w+$/.exec(ref)?.[0] ?? "whole"}_${this.#names.size + 1}`;
      this.#names.set(target, name);
      this.#$defs[name] = this.adopt({ schema: isRecord(target) ? target : {}, root });
    }
    return `#/$defs/${this.#names.get(target)}`;
  }
}

const NOTES = ["description", "title", "example", "examples", "default"];

function intersect(a: JsonSchema, b: JsonSchema): JsonSchema {
  const both: JsonSchema = { ...b, ...a };
  for (const [key, theirs] of Object.entries(b)) {
    const ours = a[key];
    if (ours === undefined || NOTES.includes(key) || JSON.stringify(ours) === JSON.stringify(theirs)) continue;
    if (/^(exclusiveM|m)in/.test(key)) both[key] = Math.max(Number(ours), Number(theirs));
    else if (/^(exclusiveM|m)ax/.test(key)) both[key] = Math.min(Number(ours), Number(theirs));
    else if (key === "enum") both.enum = a.enum!.filter((value) => b.enum!.includes(value));
    else both.allOf = [...(both.allOf ?? []), { [key]: theirs }];
  }
  return both;
}
