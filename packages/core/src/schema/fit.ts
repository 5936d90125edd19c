import { canonicalJson, isRecord, own } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Undeclared } from "./conform.js";
import { describeSchema, typesOf } from "./describe.js";
import { fitBounds } from "./fit-bounds.js";
import { type JsonSchema, type JsonType, type Path, resolveRef, type Subschema } from "./json-schema.js";
import { isLiteral, schemaOfValue } from "./literal.js";
import { missingIssue, undeclaredIssue } from "./validator.js";
import { all, type Fit, no, unknown, YES } from "./verdict.js";

export interface FitOptions {
  /** What the target does with a field that it does not list. A literal's own fields are always refused. */
  undeclared?: Undeclared;
  /** The documents that `$ref`s point into, where the schemas are only parts of them. */
  sourceRoot?: Subschema;
  targetRoot?: Subschema;
}

/** Keywords that narrow a schema in ways that this check does not follow. */
const OPAQUE = new Set(
  `$ref allOf not if contains prefixItems patternProperties propertyNames
  dependentRequired dependentSchemas unevaluatedProperties unevaluatedItems`.split(/\s+/),
);
const NOTES = new Set(["$ref", "$defs", "definitions", "$schema", "title", "description", "default", "example"]);
const MOST_COMPARISONS = 200_000;

/**
 * Does every value of `source` fit `target`? "no" means that the source's own words admit a value which the target
 * refuses. Where the source is silent, as on a pattern or a bound, the answer is "unknown". "yes" is never a guess.
 */
export function fits(source: Subschema, target: Subschema, options: FitOptions = {}): Fit {
  const { undeclared = "refuse", sourceRoot = source, targetRoot = target } = options;
  const underWay: [JsonSchema, JsonSchema][] = [];
  let comparisons = 0;

  function fit(from: Subschema, to: Subschema, path: Path): Fit {
    const a = follow(from, sourceRoot);
    const b = follow(to, targetRoot);
    if (a === false || b === true || (b && Object.keys(b).every((key) => key !== "$ref" && NOTES.has(key)))) return YES;
    if (b === false) return no(path, "is not allowed.");
    if (a === true) return unknown(path, `may be anything, but must be ${describeSchema(b)}.`);
    // Two recursive schemas meet again only deeper in the value, where the same comparison decides.
    if (underWay.some((pair) => pair[0] === a && pair[1] === b)) return YES;
    if (++comparisons > MOST_COMPARISONS || underWay.length > LIMITS.depth) return unknown(path, "is too complex.");
    underWay.push([a, b]);
    const result = fitUnions(a, b, path);
    underWay.pop();
    return result.verdict === "unknown" && isSame(a, b) ? YES : result;
  }

  function fitUnions(a: JsonSchema, b: JsonSchema, path: Path): Fit {
    const cases = casesOf(a);
    if (cases) {
      const result = all(cases.map((one) => fit(one, b, path)));
      // A value of one object branch may also carry the fields of another.
      const mixed = !a.enum && cases.filter((one) => mayBeObject(follow(one, sourceRoot))).length > 1;
      return mixed ? all([result, unknown(path, "may mix the fields of several objects.")]) : result;
    }
    if (a.anyOf || a.oneOf) return unknown(path, "combines a union with other rules.");
    const branches = b.anyOf ?? b.oneOf;
    if (!branches) return fitSingle(a, b, path);

    const results = branches.map((branch) => fit(a, branch, path));
    if (!isBareUnion(b)) return unknown(path, "must fit a union that has other rules too.");
    // A source that fits no one branch may still be covered by several, unless it is a single value.
    const rivals = branches.filter((branch) => overlaps(a, follow(branch, targetRoot)));
    if (results.every(({ verdict }) => verdict === "no") && (rivals.length < 2 || "const" in a)) {
      return rivals.length === 1 ? results[branches.indexOf(rivals[0]!)]! : mismatch(a, b, path);
    }
    // A union of objects keeps the fields of them all, so what one branch would drop may stay.
    const decided = rivals.length === 1 || (b.anyOf && !mayBeObject(a) && a.type !== "array");
    return decided && results.includes(YES) ? YES : unknown(path, `may not be ${describeSchema(b)}.`);
  }

  function fitSingle(a: JsonSchema, b: JsonSchema, path: Path): Fit {
    const type = a.type as JsonType | undefined;
    if (!type) return unknown(path, `has no stated type, but must be ${describeSchema(b)}.`);
    if (!(typesOf(b)?.some((wanted) => wanted === type || (wanted === "number" && type === "integer")) ?? true)) {
      return mismatch(a, b, path);
    }
    const bounds = fitBounds(a, b, path);
    const opaque = opaqueIn(b) ?? opaqueIn(a);
    if (opaque) return all([bounds, unknown(path, `uses ${opaque}, which only validation can check.`)]);
    if (type === "object") return all([bounds, ...fitFields(a, b, path)]);
    if (type !== "array") return bounds;
    const items = isLiteral(a) ? (a.literalItems as Subschema[]) : undefined;
    if (items) return all([bounds, ...items.map((item, at) => fit(item, b.items ?? true, [...path, at]))]);
    return all([bounds, fit(a.items ?? true, b.items ?? true, [...path, 0])]);
  }

  function* fitFields(a: JsonSchema, b: JsonSchema, path: Path): Generator<Fit> {
    const [restOfA, restOfB] = [restOf(a), restOf(b)];
    const dropped = undeclared === "drop" && !isLiteral(a);
    for (const key of new Set(fieldNames(a).concat(fieldNames(b)))) {
      const from = fieldOf(a, key) ?? restOfA;
      const to = fieldOf(b, key);
      if (to !== undefined || restOfB !== false) yield fit(from, to ?? restOfB, [...path, key]);
      else if (!dropped) yield { verdict: "no", ...undeclaredIssue(path, key, Object.keys(b.properties ?? {})) };

      const given = a.required?.includes(key) || hasDefault(from, sourceRoot);
      if (given || !b.required?.includes(key) || hasDefault(to, targetRoot)) continue;
      if (from === false) yield { verdict: "no", ...missingIssue(path, key, b) };
      else yield (fieldOf(a, key) ? no : unknown)([...path, key], "may be missing, but is required.");
    }
    if (restOfB !== false) yield fit(restOfA, restOfB, [...path, "*"]);
    else if (restOfA !== false && !dropped) yield unknown(path, "may hold fields that are not allowed.");
  }

  return fit(source, target, []);
}

/** Follows a `$ref` that stands alone. */
export function follow(schema: Subschema, root: Subschema): Subschema {
  let current = schema;
  for (let hops = 0; hops < LIMITS.depth && isRecord(current) && current.$ref; hops++) {
    const target = Object.keys(current).every((key) => NOTES.has(key)) ? resolveRef(root, current.$ref) : undefined;
    if (target === undefined) break;
    current = target;
  }
  return current;
}

export function hasDefault(schema: Subschema | undefined, root: Subschema): boolean {
  const target = isRecord(schema) && schema.$ref && !("default" in schema) ? resolveRef(root, schema.$ref) : schema;
  return isRecord(target) && target.default !== undefined;
}

/** The simpler schemas that together make up this one, if it is any kind of union. */
function casesOf(schema: JsonSchema): readonly Subschema[] | undefined {
  if (isLiteral(schema)) return undefined;
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values?.every((value) => typeof value !== "object" || value === null)) return values.map(schemaOfValue);
  if (Array.isArray(schema.type)) return schema.type.map((type: JsonType) => ({ ...schema, type }));
  if (schema.type === "boolean") return [true, false].map(schemaOfValue);
  return isBareUnion(schema) ? (schema.anyOf ?? schema.oneOf) : undefined;
}

function isBareUnion(schema: JsonSchema): boolean {
  const rules = Object.keys(schema).filter((key) => key === "$ref" || !NOTES.has(key));
  return rules.length === 1 && (rules[0] === "anyOf" || rules[0] === "oneOf");
}

function overlaps(a: JsonSchema, b: Subschema): boolean {
  if (typeof b !== "object") return b;
  const family = (type: unknown): unknown => (type === "integer" ? "number" : type);
  return !a.type || (typesOf(b)?.some((type) => family(type) === family(a.type)) ?? true);
}

function mayBeObject(schema: Subschema): boolean {
  return overlaps({ type: "object" }, schema) || overlaps({ type: "array" }, schema);
}

function restOf(schema: JsonSchema): Subschema {
  return schema.additionalProperties ?? !schema.properties;
}

function opaqueIn(schema: JsonSchema): string | undefined {
  for (const key in schema) if (OPAQUE.has(key)) return key;
  return undefined;
}

function fieldNames({ properties = {}, required = [] }: JsonSchema): string[] {
  return Object.keys(properties).concat(required);
}

function fieldOf(schema: JsonSchema, key: string): Subschema | undefined {
  return (
    own(schema.properties, key) ?? (schema.required?.includes(key) ? (schema.additionalProperties ?? true) : undefined)
  );
}

function isSame(a: JsonSchema, b: JsonSchema): boolean {
  const text = canonicalJson(a);
  return !text.includes('"$ref"') && text === canonicalJson(b);
}

function mismatch(a: JsonSchema, b: JsonSchema, path: Path): Fit {
  return no(path, `is ${describeSchema(a)}, but must be ${describeSchema(b)}.`);
}
