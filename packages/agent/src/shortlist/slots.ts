import type { JsonSchema } from "@skills/core";
import { termsOf } from "./terms.js";
import type { Findable } from "./types.js";

/** A value in a skill's inputs or output. Two that share a key are taken for the same thing. */
export interface Slot {
  name: string;
  /** For a list, that of its items: a step can repeat over a list, or gather one. */
  schema: JsonSchema;
  keys: string[];
}

export const URL_KEY = "url";
const DEEPEST = 4;
/** So many things have these that the name links two skills only with its owner's: `order_id`, not `id`. */
const VAGUE = /^(?:id|name|type|data|valu|result|item|statu|queri|input|output|kei|titl)$/;

/** The inputs that a caller must give. */
export function needsOf({ name: skill, inputs }: Findable): Slot[] {
  return requiredOf(inputs).flatMap((name) => {
    const given = Object(inputs?.properties?.[name]);
    if (given.default !== undefined) return [];
    const schema = itemOf(given, inputs);
    const key = keyOf(name);
    // A skill's name usually starts with a verb, which owns nothing.
    const named = VAGUE.test(key)
      ? termsOf(skill)
          .slice(1)
          .map((owner) => `${owner} ${key}`)
      : [key];
    return { name, schema, keys: [...named, ...requiredOf(schema).slice(0, 1).map(holding)] };
  });
}

/** The output and every value inside it. */
export function offersOf({ name: skill, output }: Findable): Slot[] {
  if (!output) return [];
  const slots: Slot[] = [];
  function visit(name: string, given: unknown, keys: string[], owners: string[], depth: number): void {
    const schema = itemOf(given, output);
    slots.push({ name, schema, keys: [...keys, ...requiredOf(schema).map(holding)] });
    if (depth === DEEPEST) return;
    for (const [field, part] of Object.entries(schema.properties ?? {})) {
      const key = keyOf(field);
      visit(field, part, [key, ...owners.map((owner) => `${owner} ${key}`)], [...owners, key], depth + 1);
    }
  }
  // The output as a whole is what the skill's name ends with: `get_order_id` gives an `order_id`.
  const words = termsOf(skill);
  visit("", output, [words.slice(-1).join(" "), words.slice(-2).join(" ")], words, 0);
  return slots;
}

export function keyOf(name: string): string {
  return (
    termsOf(name)
      .join(" ")
      .replace(/\b(?:uri|link|href)$/, URL_KEY) || name
  );
}

/** An object is also known by a field that it must hold, whatever the object is called. */
function holding(field: string): string {
  return `{${field}}`;
}

function itemOf(schema: unknown, root: unknown): JsonSchema {
  const whole = meantBy(schema, root);
  return whole.items ? meantBy(whole.items, root) : whole;
}

/** Generated schemas give a type as a reference to a definition, or as a choice between it and null. */
function meantBy(schema: unknown, root: unknown): JsonSchema {
  const { anyOf, oneOf, allOf } = Object(schema);
  const choices = [anyOf ?? oneOf ?? allOf ?? []].flat().filter((choice) => choice?.type !== "null");
  const node = Object(choices.length === 1 ? choices[0] : schema);
  const [, group, name] = (typeof node.$ref === "string" && /^#\/(\$defs|definitions)\/(.+)/.exec(node.$ref)) || [];
  return group ? Object(Object(root)[group]?.[name!] ?? node) : node;
}

function requiredOf(schema: JsonSchema | undefined): readonly string[] {
  return Array.isArray(schema?.required) ? schema.required.filter((name) => typeof name === "string") : [];
}
