import { distance } from "fastest-levenshtein";
import manifestSchema from "../../skill.schema.json" with { type: "json" };
import { messageOf } from "../errors.js";
import { isRecord } from "../json.js";
import { LIMITS } from "../limits.js";
import { nearestNames } from "../nearest.js";
import { typesOf } from "./describe.js";
import { fits } from "./fit.js";
import { type Issue, issueText, type JsonSchema, type Path, resolveRef, type Subschema } from "./json-schema.js";
import { schemaOfValue } from "./literal.js";

const NAMED = ["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"];
const LISTED = ["prefixItems", "allOf", "anyOf", "oneOf"];
const SINGLE = [
  "items",
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
  "contains",
  "not",
  "if",
  "then",
  "else",
  "unevaluatedItems",
];
const KEYWORDS = new Set([...Object.keys(manifestSchema.definitions.schema.properties), "title", "$comment"]);
const UNSUPPORTED = ["$async", "$anchor", "$dynamicAnchor", "$dynamicRef", "$recursiveRef", "dependencies"];

/** Every object schema in a schema, itself first. */
export function* subschemas(schema: unknown, path: Path = []): Generator<[JsonSchema, Path]> {
  if (!isRecord(schema)) return;
  yield [schema, path];
  for (const [keyword, value] of Object.entries(schema)) {
    if (NAMED.includes(keyword) || LISTED.includes(keyword)) {
      for (const [key, part] of Object.entries(value as object)) {
        yield* subschemas(part, [...path, keyword, Array.isArray(value) ? Number(key) : key]);
      }
    } else if (SINGLE.includes(keyword)) {
      yield* subschemas(value, [...path, keyword]);
    }
  }
}

/** Rewrites other dialects' words in place, so that validation, types and the fit check all read one schema alike. */
export function normalizeSchema(root: JsonSchema): void {
  for (const [schema] of subschemas(root)) {
    const types = typesOf(schema);
    if (schema.nullable && types) schema.type = [...new Set([...types, "null" as const])];
    // Only local references are followed, so an id has no use.
    for (const keyword of ["nullable", "$id", "$schema"]) delete schema[keyword];
  }
}

/** What a well-formed schema can still get wrong, found now because it is compiled only on first use. */
export function schemaIssues(root: JsonSchema): Issue[] {
  const issues: Issue[] = [];
  const parts = new Map(subschemas(root));
  for (const [schema, path] of parts) {
    if (schema.$ref !== undefined) {
      const fault = refFault(root, schema, parts);
      if (fault) issues.push({ path: [...path, "$ref"], message: `is "${schema.$ref}", which ${fault}.` });
    }
    for (const pattern of [schema.pattern ?? [], Object.keys(schema.patternProperties ?? {})].flat()) {
      try {
        RegExp(pattern, "u");
      } catch (error) {
        issues.push({ path: [...path, "pattern"], message: `cannot be read. ${messageOf(error)}.` });
      }
    }
    for (const key of Object.keys(schema)) {
      const fault = KEYWORDS.has(key) ? undefined : keywordFault(key, schema[key]);
      if (fault) issues.push({ path: [...path, key], message: fault });
    }
  }
  return issues.length > 0 ? issues : branchIssues(root, parts);
}

/** References that each lead to two more make a short schema endless. No reference may lead straight back to itself. */
function branchIssues(root: JsonSchema, parts: Map<JsonSchema, Path>): Issue[] {
  const counts = new Map<JsonSchema, number>();
  function count(schema: JsonSchema): number {
    if (!counts.has(schema))
      counts.set(
        schema,
        alongside(root, schema).reduce((sum, part) => sum + count(part), 1),
      );
    return counts.get(schema)!;
  }
  const [, path] = [...parts].find(([schema]) => schema.$ref && count(schema) > LIMITS.schemaBranches) ?? [];
  const message = `leads to over ${LIMITS.schemaBranches} schemas for one value. Flatten its unions.`;
  return path ? [{ path: [...path, "$ref"], message }] : [];
}

/** The schemas that apply to the same value as this one. */
function alongside(root: JsonSchema, schema: JsonSchema): JsonSchema[] {
  const { $ref, allOf, anyOf, oneOf, not, if: test, then, else: otherwise, dependentSchemas = {} } = schema;
  const dependent = Object.values(dependentSchemas as object);
  return [$ref && resolveRef(root, $ref), allOf, anyOf, oneOf, not, test, then, otherwise, dependent]
    .flat()
    .filter(isRecord);
}

/** Validation ignores an unknown keyword. That suits a note, but would silently drop a mistyped rule or a misplaced field. */
function keywordFault(key: string, value: unknown): string | undefined {
  if (key.startsWith("x-")) return undefined;
  if (key === "id" || (isRecord(value) && "type" in value))
    return "is not a keyword here. A field belongs under properties.";
  if (UNSUPPORTED.includes(key)) return "is not supported. Use the keywords of JSON Schema 2020-12, with local $refs.";
  const [meant = ""] = nearestNames(key, KEYWORDS);
  if (distance(key.toLowerCase(), meant.toLowerCase()) > Math.min(meant.length / 4, 2)) return undefined;
  return `is not a keyword. Did you mean ${meant}? Start a note of your own with x-.`;
}

/**
 * An empty default that its own schema rejects is a way to write "optional", so it is removed.
 * Any other default that is rejected is an issue. Changes `root`, which must be free of `schemaIssues`.
 */
export function settleDefaults(root: JsonSchema): Issue[] {
  const issues: Issue[] = [];
  for (const [parent, path] of subschemas(root)) {
    for (const [key, schema] of Object.entries(parent.properties ?? {})) {
      if (!isRecord(schema) || schema.default === undefined) continue;
      const fit = fits(schemaOfValue(schema.default), schema, { targetRoot: root });
      const empty = ['""', "null", "[]", "{}"].includes(JSON.stringify(schema.default));
      if (empty && (fit.verdict === "no" || (schema.default === "" && schema.format))) {
        delete schema.default;
        if (parent.required) parent.required = parent.required.filter((name) => name !== key);
      } else if (fit.verdict === "no") {
        const message = fit.path.length > 0 ? `does not fit: ${issueText(fit)}` : fit.message;
        issues.push({ path: [...path, "properties", key, "default"], message });
      }
    }
  }
  return issues;
}

function refFault(root: JsonSchema, start: JsonSchema, parts: Map<Subschema, Path>): string | undefined {
  const target = resolveRef(root, start.$ref!);
  if (typeof target !== "boolean" && !parts.has(target!))
    return "points nowhere. Point it into this schema, as in #/$defs/name";
  // Validation would never end if the reference came back without going deeper into the value.
  const reached = new Set<unknown>([target]);
  for (const schema of reached) {
    if (isRecord(schema)) for (const part of alongside(root, schema)) reached.add(part);
  }
  return reached.has(start) ? "leads straight back to itself" : undefined;
}
