import type { JsonSchema, ToolSpec } from "@skills/core";

export const PLAN = "plan";

/** A model that has never seen a plan needs to be shown how one step takes another's output. */
const PLAN_FORM =
  'When one tool needs the output of another: {"tool": "plan", "arguments": {"steps": [' +
  '{"id": "a", "skill": "NAME", "with": {...}}, ' +
  '{"id": "b", "skill": "NAME", "with": {"ARGUMENT": {"$from": "a.FIELD"}}}]}}';

export function toolPrompt(tools: readonly ToolSpec[]): string {
  const entries = tools.map(
    ({ name, description, parameters }) => `- ${name}: ${description.trim()}\n  Arguments: ${signature(parameters)}`,
  );
  // The first and the last keep the prompt short, and are the likeliest to differ in language.
  const samples = tools.flatMap(({ name, examples = [] }) =>
    examples
      .filter((_, at) => at === 0 || at === examples.length - 1)
      .map((request) => `${request} => {"tool": "${name}", ...}`),
  );
  return [
    "You have these tools:",
    ...entries,
    "",
    "Reply with one JSON object and nothing else.",
    'To use a tool: {"tool": "NAME", "arguments": {...}}',
    'To make several calls at once: {"calls": [{"tool": "NAME", "arguments": {...}}, ...]}',
    ...(tools.some(({ name }) => name === PLAN) ? [PLAN_FORM] : []),
    'To answer the user, when no tool is needed or the results are in: {"answer": "TEXT"}',
    ...(samples.length > 0 ? ["", "Examples:", ...samples] : []),
  ].join("\n");
}

/** Far shorter than the schema, and without its sample values, which a small model would copy into its call. */
function signature(schema: JsonSchema | boolean | undefined): string {
  if (typeof schema !== "object") return "any";
  if (schema.$defs || schema.$ref || schema.anyOf || schema.oneOf || schema.allOf) return JSON.stringify(schema);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.type === "array") return `[${signature(schema.items)}]`;
  if (!schema.properties) return [schema.type ?? "any"].flat().join(" | ");
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const { description } = Object(field) as JsonSchema;
    const mark = schema.required?.includes(name) ? "" : "?";
    return `${name}${mark}: ${signature(field)}${description ? ` (${description})` : ""}`;
  });
  return `{${fields.join(", ")}}`;
}
