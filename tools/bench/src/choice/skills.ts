import { createHash } from "node:crypto";
import { defineSkill, type JsonSchema, type Skill } from "@skills/core";

/** A line of a set's skills.jsonl. */
export interface Listed {
  name: string;
  description: string;
  inputs: JsonSchema;
}

/** A call that reached a skill's code, under the skill's name in the data. */
export interface Ran {
  skill: string;
  input: Record<string, unknown>;
}

/** The same for every skill, so that it gives away nothing about which are needed. */
const OUTPUT: JsonSchema = {
  type: "object",
  properties: { status: { type: "string" }, result: { type: "string" } },
  required: ["status", "result"],
};

/** A value that no request holds, so that a later call can only have it from this skill. */
export function resultOf(skill: string): string {
  return `R${1000 + (createHash("sha256").update(skill).digest().readUInt32BE() % 9000)}`;
}

/** The data has contracts but no code. These skills add their input to `ran`, and report success. */
export function standIns(listed: Listed[], ran: Ran[]): Skill[] {
  const taken = new Set<string>();
  return listed.map(({ name: original, description, inputs }) => {
    // A few names are all Chinese, which no skill name may be.
    const stem = snakeCase(original) || "skill";
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    taken.add(name);
    return defineSkill<unknown>({
      name,
      description,
      safety_tags: [],
      inputs: withDefaultsInWords(inputs),
      output: OUTPUT,
      async execute(_context, input) {
        ran.push({ skill: original, input: input as Ran["input"] });
        return { status: "success", result: resultOf(original) };
      },
    });
  });
}

function snakeCase(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
  return words
    .replace(/[^a-z\d]+/g, "_")
    .slice(-60)
    .replace(/^[^a-z]+/, "");
}

/** The runtime would fill defaults in, but the sets score only what the model gave. Many are wrongly typed, too. */
function withDefaultsInWords({ default: usual, ...schema }: JsonSchema): JsonSchema {
  const { description = "", properties, items } = schema;
  if (usual !== undefined) schema.description = `${description} Default: ${JSON.stringify(usual)}.`.trim();
  if (typeof items === "object") schema.items = withDefaultsInWords(items);
  if (properties) {
    const fields = Object.entries(properties).map(([key, field]) => [key, withDefaultsInWords(field as JsonSchema)]);
    schema.properties = Object.fromEntries(fields);
  }
  return schema;
}
