import type { JsonSchema } from "@skills/core";

export type Control = "choice" | "text" | "number" | "list" | "object" | "json";

/** Past this depth, which only a schema that refers to itself reaches, values are typed as JSON. */
const DEEPEST = 6;

/** A schema with its `$ref` followed, and with a choice between one thing and null read as that thing. */
export function plain(given: unknown, root: JsonSchema, depth = 0): JsonSchema {
  const { $ref, ...own } = Object(given) as JsonSchema;
  if (depth > DEEPEST) return {};
  if ($ref) return { ...plain(referred($ref, root), root, depth + 1), ...own };
  const { anyOf, oneOf, ...rest } = own;
  const branches = (anyOf ?? oneOf)?.filter((branch) => Object(branch).type !== "null");
  return branches?.length === 1 ? { ...plain(branches[0], root, depth + 1), ...rest } : own;
}

function referred($ref: string, root: JsonSchema): unknown {
  const keys = $ref
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return keys.reduce(memberOf, root);
}

export function memberOf(value: unknown, key: string | number): unknown {
  return Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined;
}

export function choicesOf(schema: JsonSchema): readonly unknown[] | undefined {
  if ("const" in schema) return [schema.const];
  return schema.enum ?? (typeOf(schema) === "boolean" ? [true, false] : undefined);
}

function typeOf({ type, properties }: JsonSchema): string | undefined {
  const types = [type ?? (properties ? "object" : [])].flat().filter((each) => each !== "null");
  return types.length === 1 ? types[0] : undefined;
}

/** A value that its control could not show is given JSON, so that the form never hides what it will send. */
export function controlFor(schema: JsonSchema, value: unknown, depth: number): Control {
  const type = depth > DEEPEST ? undefined : typeOf(schema);
  const holds = (fits: boolean, control: Control): Control => (value === undefined || fits ? control : "json");
  const choices = choicesOf(schema);
  if (choices)
    return holds(
      choices.some((choice) => JSON.stringify(choice) === JSON.stringify(value)),
      "choice",
    );
  // Where plain text is one of several forms, it is the one to type. The others can be given as JSON.
  const forms = [schema, ...(schema.anyOf ?? schema.oneOf ?? [])].flatMap((form) => Object(form).type);
  if (forms.includes("string")) return holds(typeof value === "string", "text");
  if (type === "number" || type === "integer") return holds(["number", "string"].includes(typeof value), "number");
  if (type === "array" && schema.items && !schema.prefixItems) return holds(Array.isArray(value), "list");
  const { properties, additionalProperties, patternProperties, allOf } = schema;
  if (type !== "object" || !properties || additionalProperties || patternProperties || allOf) return "json";
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return holds(isObject && Object.keys(value).every((key) => Object.hasOwn(properties, key)), "object");
}

/** What a field starts with: its default, or else the empty lists and objects that it must have. */
export function startingValue(given: unknown, root: JsonSchema, required: boolean, depth = 0): unknown {
  const schema = plain(given, root);
  if (schema.default !== undefined && schema.default !== null) return schema.default;
  if (!required) return undefined;
  const control = controlFor(schema, undefined, depth);
  if (control === "list") return schema.minItems ? [startingValue(schema.items, root, true, depth + 1)] : [];
  if (control !== "object") return typeOf(schema) === "object" && depth <= DEEPEST ? {} : undefined;
  const members = Object.entries(schema.properties!).map(([name, member]) => [
    name,
    startingValue(member, root, schema.required?.includes(name) === true, depth + 1),
  ]);
  return Object.fromEntries(members);
}

/** Text that is no number, or one that would be rounded, is sent as it is, and the contract says what is wrong. */
export function numberIn(typed: string): number | string | undefined {
  const text = typed.normalize("NFKC").trim();
  if (!text) return undefined;
  const isNumber = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
  return isNumber && (/\D/.test(text.slice(1)) || Number.isSafeInteger(Number(text))) ? Number(text) : typed;
}
