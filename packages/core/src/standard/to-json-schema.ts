import { messageOf } from "../errors.js";
import { copyJson, isRecord, own } from "../json.js";
import { subschemas } from "../schema/check-schema.js";
import { type JsonSchema, resolveRef } from "../schema/json-schema.js";
import type { Side, StandardSchema } from "./standard-schema.js";

const NO_CONVERTER: Record<string, string> = {
  zod: 'Use Zod 4.2 or newer, imported from "zod". Zod 3 and zod/mini give none.',
  valibot: "Wrap it in toStandardJsonSchema, from @valibot/to-json-schema.",
};

interface ValibotAction {
  valibotAction: { kind: string };
  jsonSchema: object;
  errors?: string[];
}

/** A check that JSON Schema cannot state is left to the library, and what a transform makes may be anything. */
function overrideAction({ valibotAction, jsonSchema, errors }: ValibotAction): object | undefined {
  return errors && (valibotAction.kind === "transformation" ? {} : jsonSchema);
}

/** Unless told otherwise, ArkType describes as "anything" a type that no JSON value has, such as a Date. */
function refuseArkType({ code, domain, proto }: { code: string; domain?: string; proto?: { name: string } }): never {
  throw new TypeError(`No JSON value is a ${proto?.name ?? domain ?? code}`);
}

/** Makes each library refuse an input that cannot be sent, and describe what it can of the rest. */
function libraryOptions(vendor: string, field: "inputs" | "output"): Record<string, unknown> | undefined {
  if (vendor === "valibot") return { overrideAction };
  if (vendor === "arktype" && field === "inputs")
    return { fallback: { date: refuseArkType, proto: refuseArkType, domain: refuseArkType } };
  return vendor === "zod" && field === "output" ? { unrepresentable: "any" } : undefined;
}

/** One side of a schema as JSON Schema. What it throws reads on from the field's name. */
export function toJsonSchema(schema: StandardSchema, field: "inputs" | "output", side: Side): JsonSchema {
  const { vendor, jsonSchema } = schema["~standard"];
  const fault = `(${vendor}) gives no JSON Schema, which the model needs.`;
  if (!jsonSchema) {
    const fix = own(NO_CONVERTER, vendor) ?? "Use a library with Standard JSON Schema, or write the JSON Schema.";
    throw new TypeError(`${fault} ${fix}`);
  }
  try {
    const made = jsonSchema[side]({ target: "draft-2020-12", libraryOptions: libraryOptions(vendor, field) });
    return tidy(JSON.parse(JSON.stringify(made)));
  } catch (cause) {
    const fix = "Values travel as JSON: take a date, for one, as text, and transform it.";
    throw new TypeError(`${fault} ${messageOf(cause).replace(/\.?$/, ".")} ${fix}`, { cause });
  }
}

function tidy({ $schema: _dialect, ...made }: JsonSchema): JsonSchema {
  // A schema with an id comes as a reference to its own definition, and tool lists need the fields at the top.
  const target = made.$ref && resolveRef(made, made.$ref);
  const root = isRecord(target) ? { ...structuredClone(target), ...made } : made;
  if (root !== made) delete root.$ref;
  for (const [schema] of subschemas(root)) {
    // Zod gives every integer these bounds, which tell a model nothing.
    if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
    if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
    if (schema.pattern && !isUnicodePattern(schema.pattern)) delete schema.pattern;
  }
  return root;
}

/** JSON Schema's patterns are stricter in their syntax than JavaScript's. The library still checks the others. */
function isUnicodePattern(pattern: string): boolean {
  try {
    return Boolean(RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

export function without(root: JsonSchema, keywords: string[]): JsonSchema {
  const copy = copyJson(root);
  for (const [schema] of subschemas(copy)) for (const keyword of keywords) delete schema[keyword];
  return copy;
}
