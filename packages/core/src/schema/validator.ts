import { own, show } from "../json.js";
import { suggest } from "../nearest.js";
import { isSecretName } from "../redact.js";
import { listOf } from "../text.js";
import { describeSchema } from "./describe.js";
import { type Issue, type JsonSchema, type Path, unescapePointer } from "./json-schema.js";

interface AjvError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
  message?: string;
  data?: unknown;
  parentSchema?: JsonSchema;
}

/** An ajv function, compiled now or at build time. It never changes the value. */
export interface Validator {
  (value: unknown): boolean;
  errors?: AjvError[] | null;
}

const MOST_ERRORS = 100;
const DESCRIBED = /^(type|enum|const|format|(min|max)(imum|Length|Items))$/;

/** What is wrong with a value: the field, what arrived and what is allowed. */
export function validate(validator: Validator, value: unknown): Issue[] {
  if (validator(value)) return [];
  const errors = withoutNoise(validator.errors!.slice(0, MOST_ERRORS));
  // The function outlives the call, and its errors hold the caller's data.
  validator.errors = null;
  const issues = errors.map((error) => toIssue(error, pathOf(error.instancePath, value)));
  return [...new Map(issues.map((issue) => [JSON.stringify(issue), issue])).values()];
}

export function undeclaredIssue(path: Path, key: string, declared: readonly string[]): Issue {
  const allowed = declared.length > 0 ? `Allowed: ${listOf(declared)}.` : "No fields are allowed here.";
  return { path: [...path, key], message: `is not a known field.${suggest(key, declared)} ${allowed}` };
}

export function missingIssue(path: Path, key: string, parent: JsonSchema | undefined): Issue {
  const schema = own(parent?.properties, key);
  const wanted = typeof schema === "object" && !schema.$ref ? `: give ${describeSchema(schema)}` : "";
  return { path: [...path, key], message: `is required${wanted}.` };
}

/** A failed union reports every branch. Keep what lies deeper in the value if there is any, or else the union alone. */
function withoutNoise(errors: AjvError[]): AjvError[] {
  let kept = errors.filter(({ keyword }) => keyword !== "if");
  for (const union of kept.filter(({ keyword }) => keyword === "anyOf" || keyword === "oneOf")) {
    const here = (error: AjvError): boolean => error.instancePath === union.instancePath;
    const deeper = (error: AjvError): boolean =>
      here(error) ? error.keyword === "required" : error.instancePath.startsWith(`${union.instancePath}/`);
    const explained = kept.some(deeper);
    kept = kept.filter((error) => !here(error) || (explained ? deeper(error) : error === union));
  }
  return kept.length > 0 ? kept : errors;
}

function toIssue({ keyword, params, message, data, parentSchema }: AjvError, path: Path): Issue {
  if (keyword === "required") return missingIssue(path, String(params.missingProperty), parentSchema);
  if (keyword === "additionalProperties") {
    return undeclaredIssue(path, String(params.additionalProperty), Object.keys(parentSchema?.properties ?? {}));
  }
  const secret = parentSchema?.writeOnly || parentSchema?.format === "password" || isSecretName(String(path.at(-1)));
  const described = DESCRIBED.test(keyword) || keyword === "anyOf" || parentSchema?.patternErrorMessage;
  const rule = described ? `must be ${describeSchema(parentSchema)}` : message;
  return { path, message: `is ${secret ? "a hidden value" : show(data)}, but ${rule}.` };
}

function pathOf(pointer: string, root: unknown): Path {
  let value = root;
  return pointer
    .split("/")
    .slice(1)
    .map((part) => {
      const key = Array.isArray(value) ? Number(part) : unescapePointer(part);
      value = Object(value)[key];
      return key;
    });
}
