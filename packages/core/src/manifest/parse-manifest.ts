import validRange from "semver/ranges/valid.js";
import { isRecord } from "../json.js";
import { normalizeSchema, schemaIssues, settleDefaults } from "../schema/check-schema.js";
import { toJson } from "../schema/conform.js";
import type { Issue, JsonSchema } from "../schema/json-schema.js";
import { validate } from "../schema/validator.js";
import type { Manifest, ManifestFields } from "./manifest.js";
import manifestValidator from "./validator.generated.js";

const RESERVED =
  "plan find_skills read_result agent bench cli cluster connect core files http insights model queue server workspace".split(
    " ",
  );

export type Parsed = { manifest: Manifest; issues: [] } | { manifest?: undefined; issues: Issue[] };

/** Checks a manifest and expands its shorthands. `hasCode` says whether an executor comes with it. */
export function parseManifest(given: unknown, hasCode: boolean): Parsed {
  const { value, issues } = toJson(given);
  if (issues.length > 0) return { issues };
  const optional = isRecord(value) ? tidy(value, issues) : [];
  if (issues.length === 0) issues.push(...validate(manifestValidator, value));
  if (issues.length > 0) return { issues };

  const { parameters, ...fields } = value as ManifestFields;
  const inputs: JsonSchema = parameters
    ? inputsFrom(parameters, optional)
    : { type: "object", ...(fields.inputs ?? { properties: {} }) };
  const output = fields.output ?? {};
  for (const [name, schema] of Object.entries({ inputs, output })) {
    normalizeSchema(schema);
    const broken = schemaIssues(schema);
    for (const { path, message } of broken.length > 0 ? broken : settleDefaults(schema)) {
      const shorthand = parameters && name === "inputs";
      issues.push({ path: shorthand ? ["parameters", ...path.slice(1)] : [name, ...path], message });
    }
  }

  const { dependencies, ranges } = dependenciesOf(fields, hasCode, issues);
  issues.push(...conflicts(value as ManifestFields, hasCode));
  if (issues.length > 0) return { issues };
  const description = fields.description.trim();
  const manifest = { version: "0.0.0", timeout: "30s", ...fields, description, dependencies, ranges, inputs, output };
  return { manifest, issues: [] };
}

/** Removes what people write but the schema does not hold, and returns the parameters marked `required: false`. */
function tidy(fields: Record<string, unknown>, issues: Issue[]): string[] {
  for (const key of Object.keys(fields)) if (fields[key] === null || key === "$schema") delete fields[key];
  if (!isRecord(fields.parameters)) return [];
  if (fields.parameters.type === "object") {
    issues.push({ path: ["parameters"], message: "holds a whole schema. Rename it to inputs." });
  }
  return Object.entries(fields.parameters).flatMap(([name, schema]) => {
    if (!isRecord(schema) || typeof schema.required !== "boolean") return [];
    const optional = schema.required ? [] : [name];
    delete schema.required;
    return optional;
  });
}

function inputsFrom(properties: Readonly<Record<string, JsonSchema>>, optional: string[]): JsonSchema {
  const required = Object.keys(properties).filter(
    (name) => !("default" in properties[name]!) && !optional.includes(name),
  );
  return { type: "object", properties, required };
}

function dependenciesOf(
  fields: ManifestFields,
  hasCode: boolean,
  issues: Issue[],
): Pick<Manifest, "dependencies" | "ranges"> {
  const ranges: Record<string, string> = {};
  const declared = (fields.dependencies ?? []).map((dependency, at) => {
    const [name, range] = dependency.split(/@(.*)/) as [string, string?];
    if (range && validRange(range)) ranges[name] = range;
    else if (range)
      issues.push({ path: ["dependencies", at], message: `has the range "${range}". Write one like ^1.2.0.` });
    return name;
  });
  // What the manifest itself calls needs no second mention.
  const called = [...(fields.steps ?? []), ...(fields.fallback ?? [])].flatMap((part) =>
    "skill" in part ? part.skill : [],
  );
  const promptOnly = !hasCode && !fields.steps;
  return { dependencies: [...new Set([...declared, ...called, ...(promptOnly ? ["model"] : [])])], ranges };
}

function* conflicts(fields: ManifestFields, hasCode: boolean): Generator<Issue> {
  if (RESERVED.includes(fields.name)) {
    yield { path: ["name"], message: `is "${fields.name}", which is reserved. Choose another.` };
  }
  if (fields.inputs && fields.parameters) {
    yield { path: ["parameters"], message: "is shorthand for inputs, which is also given. Keep one." };
  }
  if (fields.steps && hasCode) yield { path: ["steps"], message: "cannot stand beside an executor. Keep one." };
  if ("answer" in fields && !fields.steps) yield { path: ["answer"], message: "needs steps. Add them, or remove it." };
  const source = fields.fallback?.findIndex((rung) => "source" in rung) ?? -1;
  if (source >= 0 && !hasCode) {
    yield {
      path: ["fallback", source, "source"],
      message: "needs an executor that exports sources. Use a skill rung.",
    };
  }
}
