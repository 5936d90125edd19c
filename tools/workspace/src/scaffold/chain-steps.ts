// A first guess at a new workflow's wiring, from the contracts alone. Its author reads it, and `check` holds it to them.
import type { JsonSchema, ManifestFields, Step as PlanStep } from "@skills/core";
import { fits, hasDefault, milliseconds, typesOf } from "@skills/core/internal";
import type { Step } from "./find-step.js";

type Chain = Required<Pick<ManifestFields, "safety_tags" | "timeout" | "inputs" | "output" | "steps" | "answer">>;

type Placed = Step & { id: string };

/** The workflow takes the first step's inputs, and whatever a later step needs that no earlier one gives. */
export function chainSteps(given: readonly Step[]): Chain {
  const placed = given.map((step, at): Placed => {
    const taken = given.slice(0, at).some(({ name }) => name === step.name) || ["inputs", "item"].includes(step.name);
    return { ...step, id: taken ? `${step.name}_${at + 1}` : step.name };
  });
  const inputs = structuredClone(placed[0]!.inputs);
  const steps = placed.map((step, at): PlanStep => {
    const fields = at === 0 ? Object.keys(step.inputs.properties ?? {}) : neededBy(step);
    const found = fromOutputs(step, fields, placed.slice(0, at));
    const sourceOf = (field: string): string =>
      found.get(field) ?? `inputs.${at === 0 ? field : inputFor(step, field, inputs)}`;
    const wiring = Object.fromEntries(fields.map((field) => [field, { $from: sourceOf(field) }]));
    return { id: step.id === step.name ? undefined : step.id, skill: step.name, with: wiring };
  });
  const last = placed.at(-1)!;
  // The workflow's own timeout covers all its steps.
  const seconds = Math.ceil(placed.reduce((sum, { timeout }) => sum + milliseconds(timeout), 0) / 1000);
  return {
    safety_tags: [...new Set(placed.flatMap(({ safety_tags = [] }) => safety_tags))],
    timeout: seconds % 60 === 0 ? `${seconds / 60}m` : `${seconds}s`,
    inputs,
    output: last.output,
    steps,
    answer: { $from: last.id },
  };
}

function neededBy({ inputs }: Step): string[] {
  return (inputs.required ?? []).filter((field) => !hasDefault(inputs.properties?.[field], inputs));
}

/** An earlier output's field of the same name. Or the whole of the last output, where just one field can take it. */
function fromOutputs(step: Step, fields: readonly string[], earlier: readonly Placed[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const field of fields) {
    const giver = earlier.findLast(({ output }) => gives(output, field, step));
    if (giver) found.set(field, `${giver.id}.${field}`);
  }
  const last = earlier.at(-1);
  if (!last || !typesOf(last.output)) return found;
  const open = fields.filter((field) => !found.get(field)?.startsWith(`${last.id}.`));
  const takers = open.filter((field) => takes(step, field, last.output, last.output));
  const [only, other] = takers.length > 1 ? takers.filter((field) => !found.has(field)) : takers;
  return only && !other ? found.set(only, last.id) : found;
}

/** The workflow's input for a step's field, which is added unless one of that name will do. */
function inputFor(step: Placed, field: string, inputs: JsonSchema): string {
  if (gives(inputs, field, step)) return field;
  const name = Object.hasOwn(inputs.properties ?? {}, field) ? `${step.id}_${field}` : field;
  inputs.properties = { ...inputs.properties, [name]: step.inputs.properties?.[field] ?? {} };
  inputs.required = [...(inputs.required ?? []), name];
  for (const group of ["$defs", "definitions"]) {
    if (step.inputs[group]) inputs[group] = { ...Object(step.inputs[group]), ...Object(inputs[group]) };
  }
  return name;
}

function gives(source: JsonSchema, field: string, step: Step): boolean {
  return Boolean(source.required?.includes(field)) && takes(step, field, source.properties?.[field], source);
}

function takes({ inputs }: Step, field: string, source: JsonSchema | boolean | undefined, root: JsonSchema): boolean {
  const options = { undeclared: "drop", sourceRoot: root, targetRoot: inputs } as const;
  return fits(source ?? true, inputs.properties?.[field] ?? true, options).verdict !== "no";
}
