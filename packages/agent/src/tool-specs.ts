import type { JsonSchema, Skill, ToolSpec } from "@skills/core";

export const PLAN = "plan";
const SPECS = new WeakMap<Skill, ToolSpec>();
/** By the first skill shown: the plan tool for the last list that it led. A request's turns, and like requests, share it. */
const PLANS = new WeakMap<Skill, { names: string; spec: ToolSpec }>();

/** A skill always gives the same bytes, so that providers can cache the prompt. Frozen, it is serialised once. */
export function toolSpecs(skills: readonly Skill[], withPlan: boolean): ToolSpec[] {
  const specs = skills.map((skill) => SPECS.get(skill) ?? SPECS.set(skill, Object.freeze(specOf(skill))).get(skill)!);
  const [first] = skills;
  if (!withPlan || !first) return specs;
  const names = skills.map(({ name }) => name);
  if (PLANS.get(first)?.names !== names.join())
    PLANS.set(first, { names: names.join(), spec: Object.freeze(planSpec(names)) });
  return [...specs, PLANS.get(first)!.spec];
}

function specOf({ name, description, inputs, output, examples }: Skill): ToolSpec {
  const fields = outline(output, 2);
  return {
    name,
    description: description.replace(/\s+/g, " ") + (fields && ` Output: ${fields}`),
    parameters: inputs,
    examples,
  };
}

/** Just the names in an output, which is what a plan needs to refer to it. */
function outline(schema: JsonSchema | boolean | undefined, depth: number): string {
  if (typeof schema !== "object") return "";
  if (schema.type === "array") return `[${outline(schema.items, depth)}]`;
  if (!schema.properties || depth === 0) return "";
  const fields = Object.entries(schema.properties).map(([key, field]) => {
    const optional = !schema.required?.includes(key) && Object(field).default === undefined;
    return `${key}${optional ? "?" : ""}${outline(field, depth - 1)}`;
  });
  return `{${fields.join(", ")}}`;
}

function planSpec(names: string[]): ToolSpec {
  const step: JsonSchema = {
    type: "object",
    properties: {
      id: { type: "string" },
      skill: { type: "string", enum: names },
      with: { type: "object", description: 'Its arguments. {"$from": "ID.field"} is an earlier output.' },
      each: { type: "object", description: 'A reference to a list. The step runs for each {"$from": "item"}.' },
    },
    required: ["id", "skill", "with"],
  };
  return {
    name: PLAN,
    description:
      "Runs several skills in one go, passing outputs between them by reference. Use it when no single skill does the whole job.",
    parameters: {
      type: "object",
      properties: {
        steps: { type: "array", items: step },
        answer: {
          type: "object",
          description: "A reference to the output that is the whole answer. It goes straight to the user.",
        },
      },
      required: ["steps"],
    },
  };
}
