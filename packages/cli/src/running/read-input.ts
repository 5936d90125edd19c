import { text } from "node:stream/consumers";
import { isRecord, type JsonSchema, type Skill } from "@skills/core";
import { LIMITS, messageOf, typesOf } from "@skills/core/internal";
import { readText } from "@skills/core/tooling";
import { type Arguments, type Flags, refuseExtras, UsageError } from "../arguments.js";

/** These keep their meaning, so a parameter with one of their names goes in `--input`. */
const OWN_FLAGS = ["input", "json", "yes", "pause", "skills", "safety", "help"];

/** A skill's input, from `--input` and then from one flag for each parameter, which its schema says how to read. */
export async function readInput(first: Arguments, { name: skill, inputs }: Skill): Promise<unknown> {
  const parameters = Object.entries(inputs.properties ?? {})
    .filter(([name]) => !OWN_FLAGS.includes(name))
    .map(([name, schema]) => ({
      name,
      schema: Object(schema) as JsonSchema,
      flags: [...new Set([name, name.replaceAll("_", "-")])],
    }));
  const flags: Flags = {};
  for (const parameter of parameters) {
    for (const flag of parameter.flags)
      flags[flag] = { type: parameter.schema.type === "boolean" ? "boolean" : "string" };
  }
  const given = first.withFlags(flags);
  refuseExtras(given, 1, `${skill} takes ${[...parameters.map(({ name }) => `--${name}`), "--input"].join(", ")}.`);

  const input = await readJson(given.value("input") ?? "{}");
  for (const { name, schema, flags: spellings } of parameters) {
    const texts = spellings.flatMap(given.values);
    if (texts.length === 0) continue;
    if (schema.type !== "array" && texts.length > 1)
      throw new UsageError(`--${name} is given twice, but takes one value.`);
    const whole = texts.length === 1 ? valueOf(texts[0]!, schema) : undefined;
    input[name] =
      schema.type !== "array" || Array.isArray(whole)
        ? whole
        : texts.map((item) => valueOf(item, Object(schema.items)));
  }
  return input;
}

/** Text stays text where the schema allows that. What is not JSON is left for validation to explain. */
function valueOf(typed: string, schema: JsonSchema): unknown {
  if (typesOf(schema)?.includes("string") || schema.enum?.includes(typed)) return typed;
  try {
    return parseExactly(typed);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return typed;
  }
}

async function readJson(argument: string): Promise<Record<string, unknown>> {
  const file = argument.startsWith("@") ? argument.slice(1) : undefined;
  const json =
    file === undefined ? argument : file === "-" ? await text(process.stdin) : readText(file, LIMITS.valueSize);
  let value: unknown;
  try {
    value = parseExactly(json);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = file && position ? `:${json.slice(0, Number(position)).split("\n").length}` : "";
    throw new UsageError(`${file ?? "--input"}${line} is not valid JSON: ${messageOf(error)}.`);
  }
  if (!isRecord(value))
    throw new UsageError(`${file ?? "--input"} must hold one JSON object, such as {"url": "https://…"}.`);
  return value;
}

function parseExactly(json: string): unknown {
  return JSON.parse(json, (key, value: unknown) => {
    if (!Number.isInteger(value) || Number.isSafeInteger(value)) return value;
    throw new UsageError(
      `${key || "A value"} is a whole number too long to keep exactly. A skill must take it as text.`,
    );
  });
}
