import { isRecord } from "../json.js";
import type { Plan, Step } from "../manifest/manifest.js";
import type { JsonSchema } from "../schema/json-schema.js";
import { mend } from "../schema/mend.js";
import type { Callable } from "./check-plan.js";
import { isReference } from "./references.js";

const STEP: JsonSchema = {
  type: "object",
  properties: { id: { type: "string" }, skill: {}, with: { type: "object" }, each: { type: ["array", "object"] } },
  required: ["skill"],
};
const PLAN: JsonSchema = { type: "object", properties: { steps: { type: "array", items: STEP }, answer: {} } };

/** A model's plan, which may be any JSON, with the slips in its form and its steps' arguments mended. */
export function mendPlan(given: Plan, callable: Callable): { plan: Plan; slips: string[] } {
  const { value, slips } = mend(given, PLAN, isReference);
  const plan = value as Plan;
  if (!Array.isArray(plan.steps)) return { plan, slips };

  const steps = plan.steps.map((step: Step) => {
    if (!isRecord(step) || typeof step.skill !== "string") return step;
    const respelt = step.skill
      .replace(/^functions\./, "")
      .replaceAll("-", "_")
      .toLowerCase();
    const name = callable.get(step.skill) ? step.skill : respelt;
    const skill = callable.get(name)?.skill;
    if (!skill) return step;
    if (name !== step.skill) slips.push(`${name}: respelt the skill's name`);
    const mended = mend(step.with ?? {}, skill.inputs, isReference);
    slips.push(...mended.slips.map((slip) => `${name}, ${slip}`));
    return { ...step, skill: name, with: mended.value as Step["with"] };
  });
  return { plan: { ...plan, steps }, slips };
}
