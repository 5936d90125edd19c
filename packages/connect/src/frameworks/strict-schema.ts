import { isRecord, type JsonSchema } from "@skills/core";
import { resolveRef } from "@skills/core/internal";
import type { ToolSchema } from "./tool-schema.js";

const KEPT = "type enum const minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems".split(
  " ",
);
const FORMATS = "date-time time date duration email hostname ipv4 ipv6 uuid".split(" ");
/** Strict mode takes these only on some models, or never. The model reads them in the description, and the run checks them. */
const TOLD = "default example examples format pattern minLength maxLength uniqueItems".split(" ");
/** Without these, the schema would allow too little, or would mislead. */
const UNSUPPORTED = "allOf not if patternProperties prefixItems dependentSchemas unevaluatedProperties".split(" ");
const MOST = { depth: 10, properties: 5000, choices: 1000 };

class NotStrict extends Error {}

/**
 * A skill's inputs as OpenAI's strict mode takes them: every object is closed and requires all its fields, so an
 * optional one may be null, which `mend` leaves out again. Undefined if the model could then not say all that the
 * skill takes, as with a map or a field of any type.
 */
export function strictSchema(root: JsonSchema): ToolSchema | undefined {
  const definitions = new Map<string, { name: string; schema?: JsonSchema }>();
  const counts = { properties: 0, choices: 0 };

  /** `inUnion`: which branch a value means cannot be told, so nothing could take a null out of it again. */
  function convert(schema: unknown, depth: number, inUnion: boolean): JsonSchema {
    if (!isRecord(schema) || UNSUPPORTED.some((keyword) => keyword in schema)) throw new NotStrict();
    const { $ref, type, anyOf, oneOf, items, enum: choices }: JsonSchema = schema;
    const [types, branches] = [[type ?? []].flat(), anyOf ?? oneOf];
    const structured = types.includes("object") || types.includes("array");
    if ((($ref || branches) && (structured || schema.properties)) || (anyOf && oneOf)) throw new NotStrict();
    // A reference may have nothing beside it.
    if ($ref) return described({ anyOf: [reference($ref, depth, inUnion)] }, schema);
    if (branches) {
      const several = branches.filter((branch) => !isScalar(branch)).length > 1;
      return described({ anyOf: branches.map((branch) => convert(branch, depth, inUnion || several)) }, schema);
    }

    const made: JsonSchema = Object.fromEntries(Object.entries(schema).filter(([key]) => KEPT.includes(key)));
    if (FORMATS.includes(schema.format as string)) made.format = schema.format as string;
    made.type ??= typeOfChoices("const" in schema ? [schema.const] : choices);
    counts.choices += choices?.length ?? 0;
    if (types.includes("array")) made.items = convert(items, depth + 1, inUnion);
    if (types.includes("object")) Object.assign(made, fields(schema, depth + 1, inUnion));
    return described(made, schema);
  }

  function fields(schema: JsonSchema, depth: number, inUnion: boolean): JsonSchema {
    const { properties, required = [], additionalProperties } = schema;
    const whole = properties && !additionalProperties && required.every((name) => Object.hasOwn(properties, name));
    if (!whole || depth > MOST.depth) throw new NotStrict();
    const converted = Object.entries(properties).map(([name, field]) => {
      const made = convert(field, depth, inUnion);
      if (required.includes(name)) return [name, made];
      if (inUnion) throw new NotStrict();
      const { description, ...rest } = made;
      const forms = rest.anyOf ?? [rest];
      const nullable = forms.some((form) => Object(form).type === "null") ? forms : [...forms, { type: "null" }];
      return [name, { ...(description && { description }), anyOf: nullable }];
    });
    counts.properties += converted.length;
    return {
      properties: Object.fromEntries(converted),
      required: Object.keys(properties),
      additionalProperties: false,
    };
  }

  function reference($ref: string, depth: number, inUnion: boolean): JsonSchema {
    const key = `${inUnion} ${$ref}`;
    if (!definitions.has(key)) {
      const definition: { name: string; schema?: JsonSchema } = { name: `d${definitions.size}` };
      definitions.set(key, definition);
      definition.schema = convert(resolveRef(root, $ref), depth, inUnion);
    }
    return { $ref: `#/$defs/${definitions.get(key)!.name}` };
  }

  try {
    const made = convert(root, 0, false);
    if (counts.properties > MOST.properties || counts.choices > MOST.choices) return undefined;
    const $defs = Object.fromEntries([...definitions.values()].map(({ name, schema }) => [name, schema]));
    return structuredClone({ ...made, ...(definitions.size > 0 && { $defs }) }) as ToolSchema;
  } catch (error) {
    if (error instanceof NotStrict) return undefined;
    throw error;
  }
}

function isScalar(schema: unknown): boolean {
  const { type, enum: choices, const: only }: JsonSchema = Object(schema);
  if (type) return ![type].flat().some((each) => each === "object" || each === "array");
  return choices !== undefined || only !== undefined;
}

/** Strict mode wants a type even beside a list of choices. */
function typeOfChoices(choices: readonly unknown[] = []): JsonSchema["type"] {
  const types = [...new Set(choices.map((choice) => (choice === null ? "null" : typeof choice)))];
  if (types.length === 0 || types.includes("object")) throw new NotStrict();
  return (types.length === 1 ? types[0] : types) as JsonSchema["type"];
}

function described(made: JsonSchema, schema: JsonSchema): JsonSchema {
  // Beside a format, a pattern is a library's long way to say the same.
  const told = TOLD.filter((key) => key in schema && !(key in made) && !(key === "pattern" && made.format));
  const notes = told.map((key) => `${key}: ${JSON.stringify(schema[key])}`).join(", ");
  const description = [schema.description, notes && `(${notes})`].filter(Boolean).join(" ");
  return description ? { ...made, description } : made;
}
