import { isRecord } from "../json.js";
import { typesOf } from "./describe.js";
import { type JsonSchema, resolveRef, type Subschema } from "./json-schema.js";

/** What a schema says about the members of an object or a list, gathered across `$ref`, `allOf` and unions. */
export interface Shape {
  /** `closed` lists its properties, `open` allows others in so many words, and `silent` says neither. */
  members: "closed" | "open" | "silent";
  properties: Map<string, Subschema>;
  patterns: [RegExp, Subschema][];
  defaults: Map<string, unknown>;
  rest?: Subschema;
  prefixItems?: readonly Subschema[];
  items?: Subschema;
}

/** Gives the shape of any part of `root`, working each out once. */
export function createShapes(root: Subschema): (schema: Subschema | undefined) => Shape {
  const known = new Map<Subschema | undefined, Shape>();

  function shapeOf(schema: Subschema | undefined): Shape {
    let shape = known.get(schema);
    if (shape) return shape;
    // Stored first, so that a schema which refers straight back to itself ends.
    known.set(schema, (shape = ownShape({}, root)));
    if (typeof schema !== "object") return shape;

    const parts = [schema.$ref ? resolveRef(root, schema.$ref) : undefined, ...(schema.allOf ?? [])];
    const shapes = [ownShape(schema, root), ...parts.filter(isRecord).map(shapeOf)];
    for (const branches of [schema.anyOf, schema.oneOf]) {
      if (branches) shapes.push(merge(branches.filter(hasMembers).map(shapeOf), "anyOf"));
    }
    const conditional = [schema.then, schema.else, ...Object.values(schema.dependentSchemas ?? {})].filter(isRecord);
    if (conditional.length > 0) shapes.push(merge([...conditional.map(shapeOf), shapeOf(true)], "anyOf"));
    known.set(schema, (shape = merge(shapes, "allOf")));
    return shape;
  }
  return shapeOf;
}

/** The schema of one member, or undefined where the shape refuses it. */
export function memberOf(shape: Shape, key: string): Subschema | undefined {
  const declared = shape.properties.get(key) ?? shape.patterns.find(([pattern]) => pattern.test(key))?.[1];
  return declared ?? (shape.members === "closed" ? undefined : (shape.rest ?? true));
}

function hasMembers(schema: Subschema): boolean {
  if (typeof schema !== "object") return schema;
  return typesOf(schema)?.some((type) => type === "object" || type === "array") ?? true;
}

function ownShape(schema: JsonSchema, root: Subschema): Shape {
  const rest = (schema.additionalProperties ?? schema.unevaluatedProperties) as Subschema | undefined;
  const properties = new Map(Object.entries(schema.properties ?? {}));
  const defaults = new Map<string, unknown>();
  for (const [key, member] of properties) {
    const target = isRecord(member) && !("default" in member) && member.$ref ? resolveRef(root, member.$ref) : member;
    if (isRecord(target) && target.default !== undefined) defaults.set(key, target.default);
  }
  for (const key of schema.required ?? []) if (!properties.has(key)) properties.set(key, rest || true);
  // Only an object has members to refuse, so a list in a union must not leave that union open.
  const closed = schema.properties || rest === false || schema.type === "array";
  return {
    members: rest ? "open" : closed ? "closed" : "silent",
    properties,
    patterns: Object.entries(schema.patternProperties ?? {}).map(([text, member]) => [new RegExp(text, "u"), member]),
    defaults,
    rest: rest || undefined,
    prefixItems: schema.prefixItems,
    items: schema.items,
  };
}

function merge(shapes: Shape[], keyword: "allOf" | "anyOf"): Shape {
  if (shapes.length === 1) return shapes[0]!;
  const join = (parts: (Subschema | undefined)[]): Subschema | undefined => {
    const present = parts.filter((part) => part !== undefined);
    return present.length > 1 ? { [keyword]: present } : present[0];
  };
  const says = (members: Shape["members"]): boolean => shapes.some((shape) => shape.members === members);
  const closed = says("closed") && (keyword === "allOf" || !says("silent"));
  const keys = new Set(shapes.flatMap((shape) => [...shape.properties.keys()]));
  return {
    members: says("open") ? "open" : closed ? "closed" : "silent",
    properties: new Map([...keys].map((key) => [key, join(shapes.map((shape) => shape.properties.get(key)))!])),
    patterns: shapes.flatMap((shape) => shape.patterns),
    // Which branch of a union applies is not known here, so its defaults cannot be.
    defaults: new Map(keyword === "allOf" ? shapes.flatMap((shape) => [...shape.defaults]) : []),
    rest: join(shapes.map((shape) => shape.rest)),
    prefixItems: shapes.find((shape) => shape.prefixItems)?.prefixItems,
    items: join(shapes.map((shape) => shape.items)),
  };
}
