import { type Plan, SkillError, type ToolCall } from "@skills/core";
import { PLAN } from "./tool-specs.js";

/** A tool call as a plan: either its own, or one step with an id that is not `taken`. */
export function planOfCall({ name, arguments: text }: ToolCall, taken: Set<string>, plansAllowed: boolean): Plan {
  let given: unknown;
  try {
    given = JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw new SkillError("invalid_plan", `The arguments are not valid JSON: ${(error as Error).message}.`);
  }
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new SkillError("invalid_plan", "The arguments must be one JSON object.");
  }
  if (name === PLAN && plansAllowed) {
    // Models fill an optional field with an empty value, which is no answer.
    const { answer, ...plan } = given as Partial<Plan>;
    return {
      steps: [],
      ...plan,
      answer: ["{}", "[]", '""', "null"].includes(JSON.stringify(answer)) ? undefined : answer,
    };
  }

  let id = /^\w+$/.test(name) ? name : "call";
  for (let count = 2; taken.has(id); count++) id = `${name}_${count}`;
  taken.add(id);
  return { steps: [{ id, skill: name, with: given as Record<string, unknown> }] };
}

/** A refused plan as the model should read it. It wrote no `steps` for a single call, so it is shown none. */
export function refusalOf({ name }: ToolCall, error: SkillError): string {
  const reason = name === PLAN ? error.message : error.message.replace(/steps\[0\]\.(with\.)?/g, "");
  return `Nothing ran. ${reason} Correct the call.`;
}
