import type { SkillError } from "../errors.js";
import { canonicalJson, copyJson, isRecord, own } from "../json.js";
import type { Manifest } from "../manifest/manifest.js";
import { isSecretName } from "../redact.js";
import { createConformer } from "../schema/conform.js";
import { badInput, badOutput, type Contract } from "../schema/contract.js";
import type { Issue, JsonSchema } from "../schema/json-schema.js";
import type { Parsers, SkillParts } from "../skill.js";
import { clip } from "../text.js";
import type { StandardIssue, StandardSchema } from "./standard-schema.js";
import { without } from "./to-json-schema.js";

export interface StandardSchemas {
  inputs?: StandardSchema;
  output?: StandardSchema;
  /** What the output's schema takes, before its defaults and transforms. */
  returns?: JsonSchema;
}

const MOST_ISSUES = 20;
const MESSAGE_LENGTH = 200;

/**
 * The library alone judges values, as its JSON Schema knows nothing of refinements, coercion or a pattern's flags.
 * Approvals, journals and caches keep the input as JSON, and only the skill gets what the transforms make of it.
 */
export function standardParts(manifest: Manifest, { inputs, output, returns }: StandardSchemas): Partial<SkillParts> {
  const reading = inputs && inputParts(manifest, inputs);
  const parsers: Parsers = { input: reading?.parse, returns };
  if (output) parsers.output = (returned) => parse(output, returned, (issues) => badOutput(manifest.name, issues));
  return { parsers, ...(reading && { input: reading.contract }) };
}

function inputParts(manifest: Manifest, schema: StandardSchema): { contract: Contract; parse: Parsers["input"] } {
  let conformers: ReturnType<typeof createConformer>[] | undefined;
  /** What the check made of each input, which the first attempt takes so that the schema runs once. */
  const parsed = new WeakMap<object, unknown>();
  return {
    async contract(given, undeclared) {
      const [copy, fill] = (conformers ??= [without(manifest.inputs, ["default"]), manifest.inputs].map(
        createConformer,
      ));
      const { value, issues } = copy!(given, undeclared);
      if (value === undefined) return { value, issues };
      const result = await schema["~standard"].validate(copyJson(value));
      if (result.issues) return { value, issues: [...issues, ...issuesOf(result.issues, value)] };
      const checked = withFixedDefaults(value, fill!(value, "drop").value, result.value);
      if (isRecord(checked)) parsed.set(checked, result.value);
      return { value: checked, issues };
    },
    async parse(checked) {
      const first = parsed.get(checked as object);
      if (parsed.delete(checked as object)) return first;
      return parse(schema, copyJson(checked), (issues) => badInput(manifest.name, issues));
    },
  };
}

/**
 * A person who approves should see the defaults. But the JSON Schema holds a computed one, such as the time, as it
 * was when the skill was defined, so only those that the library has just given too are filled in.
 */
function withFixedDefaults(given: unknown, filled: unknown, parsed: unknown): unknown {
  if (Array.isArray(given)) {
    return given.map((item, at) => withFixedDefaults(item, Object(filled)[at], Object(parsed)[at]));
  }
  if (!isRecord(given) || !isRecord(filled) || !isRecord(parsed)) return given;
  const fields = Object.entries(filled).flatMap(([key, value]) => {
    if (Object.hasOwn(given, key)) return [[key, withFixedDefaults(given[key], value, own(parsed, key))]];
    const made = own(parsed, key);
    return typeof made === typeof value && canonicalJson(made) === canonicalJson(value) ? [[key, value]] : [];
  });
  return Object.fromEntries(fields);
}

async function parse(schema: StandardSchema, value: unknown, fail: (issues: Issue[]) => SkillError): Promise<unknown> {
  const result = await schema["~standard"].validate(value);
  if (result.issues) throw fail(issuesOf(result.issues, value));
  return result.value;
}

function issuesOf(issues: readonly StandardIssue[], whole: unknown): Issue[] {
  if (issues.length === 0) return [{ path: [], message: "is not valid." }];
  return Array.from(issues)
    .slice(0, MOST_ISSUES)
    .map(({ message, path: parts = [] }) => {
      const keys = Array.from(parts, (part) => (typeof part === "object" ? part.key : part));
      const path = keys.map((key) => (typeof key === "number" ? key : String(key)));
      const value = path.reduce<unknown>((parent, key) => Object(parent)[key], whole);
      // Some libraries quote the value that they refused.
      const secret = (typeof value === "string" || typeof value === "number") && isSecretName(String(path.at(-1)));
      const told = secret && value !== "" ? message.replaceAll(String(value), "…") : message;
      const state = value === undefined ? "missing" : "not valid";
      return { path, message: `is ${state}: ${clip(told, MESSAGE_LENGTH).replace(/[.。]$/, "")}.` };
    });
}
