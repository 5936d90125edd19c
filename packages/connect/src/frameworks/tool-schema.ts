import { isRecord, type JsonSchema } from "@skills/core";
import { resolveRef } from "@skills/core/internal";

/** A tool's parameters, in a type that fits each framework's own type for JSON Schema. */
export type ToolSchema = { type: "object"; properties: Record<string, object> };

/**
 * A copy of a skill's inputs that providers accept. One schema that they refuse fails the whole request, and they
 * refuse a union at the top, an object there with no `properties`, and a list with no `items`. What the copy loses,
 * the run still checks.
 */
export function toolSchema(inputs: JsonSchema): ToolSchema {
  const { $ref: _ref, allOf: _all, anyOf: _any, oneOf: _one, not: _not, enum: _enum, ...kept } = inputs;
  const { properties, required } = fieldsOf(inputs, inputs, []);
  const schema = { ...kept, type: "object", properties, ...(required.length > 0 && { required }) };
  return JSON.parse(JSON.stringify(schema, (_, part) => (lacksItems(part) ? { ...part, items: {} } : part)));
}

function lacksItems(part: unknown): boolean {
  return isRecord(part) && [part.type].flat().includes("array") && part.items === undefined;
}

interface Fields {
  properties: Record<string, unknown>;
  required: string[];
}

/** Every field that any branch has. One is required if no branch can do without it. */
function fieldsOf(schema: unknown, root: JsonSchema, open: readonly unknown[]): Fields {
  if (!isRecord(schema) || open.includes(schema)) return { properties: {}, required: [] };
  const { properties = {}, required = [], $ref, allOf = [], anyOf = [], oneOf = [] }: JsonSchema = schema;
  const inner = (part: unknown): Fields => fieldsOf(part, root, [...open, schema]);
  const always = [{ properties, required }, ...[$ref && resolveRef(root, $ref), ...allOf].map(inner)];
  const branches = [...anyOf, ...oneOf].map(inner);

  const forms = new Map<string, unknown[]>();
  for (const [name, field] of branches.flatMap((branch) => Object.entries(branch.properties))) {
    const known = forms.get(name) ?? [];
    if (!known.some((form) => JSON.stringify(form) === JSON.stringify(field))) forms.set(name, [...known, field]);
  }
  const either = [...forms].map(([name, all]) => [name, all.length === 1 ? all[0] : { anyOf: all }]);
  const shared = branches[0]?.required.filter((name) => branches.every((branch) => branch.required.includes(name)));
  return {
    properties: Object.fromEntries([...either, ...always.flatMap((part) => Object.entries(part.properties))]),
    required: [...new Set([...always.flatMap((part) => part.required), ...(shared ?? [])])],
  };
}
