import { messageOf } from "../errors.js";
import { isRecord } from "../json.js";
import { fits } from "./fit.js";
import { type Issue, issueText, type JsonSchema, type Path, resolveRef } from "./json-schema.js";
import { schemaOfValue } from "./literal.js";

const NAMED = ["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"];
const LISTED = ["prefixItems", "allOf", "anyOf", "oneOf"];
const SINGLE = ["items", "additionalProperties", "unevaluatedProperties", "propertyNames", "contains", "not"];

/** Every object schema in a schema, itself first. */
export function* subschemas(schema: unknown, path: Path = []): Generator<[JsonSchema, Path]> {
  if (!isRecord(schema)) return;
  yield [schema, path];
  for (const [keyword, value] of Object.entries(schema)) {
    if (NAMED.includes(keyword) || LISTED.includes(keyword)) {
      for (const [key, part] of Object.entries(value as object)) {
        yield* subschemas(part, [...path, keyword, Array.isArray(value) ? Number(key) : key]);
      }
    } else if (SINGLE.includes(keyword) || ["if", "then", "else"].includes(keyword)) {
      yield* subschemas(value, [...path, keyword]);
    }
  }
}

/** What a well-formed schema can still get wrong, found now because it is compiled only on first use. */
export function schemaIssues(root: JsonSchema): Issue[] {
  const issues: Issue[] = [];
  for (const [schema, path] of subschemas(root)) {
    if (schema.$ref !== undefined) {
      const fault = refFault(root, schema);
      if (fault) issues.push({ path: [...path, "$ref"], message: `is "${schema.$ref}", which ${fault}.` });
    }
    for (const pattern of [schema.pattern ?? [], Object.keys(schema.patternProperties ?? {})].flat()) {
      try {
        RegExp(pattern, "u");
      } catch (error) {
        issues.push({ path: [...path, "pattern"], message: `cannot be read. ${messageOf(error)}.` });
      }
    }
    for (const keyword of ["$async", "id"].filter((key) => key in schema)) {
      issues.push({ path: [...path, keyword], message: "is not a keyword here. A field belongs under properties." });
    }
  }
  return issues;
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

function refFault(root: JsonSchema, start: JsonSchema): string | undefined {
  if (resolveRef(root, start.$ref!) === undefined)
    return "points nowhere. Point it into this schema, as in #/$defs/name";
  // Validation would never end if the reference came back without going deeper into the value.
  const reached = new Set<unknown>([resolveRef(root, start.$ref!)]);
  for (const schema of reached) {
    if (!isRecord(schema)) continue;
    const { $ref, allOf, anyOf, oneOf } = schema as JsonSchema;
    for (const part of [$ref && resolveRef(root, $ref), allOf, anyOf, oneOf].flat()) reached.add(part);
  }
  return reached.has(start) ? "leads straight back to itself" : undefined;
}
