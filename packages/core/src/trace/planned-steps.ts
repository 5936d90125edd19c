import { isRecord } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Plan } from "../manifest/manifest.js";
import { pathText } from "../schema/json-schema.js";
import { referencesIn } from "../steps/references.js";
import { clip } from "../text.js";
import type { PlannedStep } from "./events.js";

/** A plan's skills and wiring, without its values. A plan that was refused may be any JSON. */
export function plannedSteps(plan: Partial<Plan> | undefined): PlannedStep[] {
  const steps: unknown[] = Array.isArray(plan?.steps) ? plan.steps.slice(0, LIMITS.planSteps) : [];
  const word = (value: unknown): string => (typeof value === "string" ? clip(value, 200) : "");
  return steps.map((step) => {
    const { id, skill, with: given, each } = isRecord(step) ? step : ({} as Record<string, unknown>);
    const wires = [...referencesIn({ with: given, each })].map(([{ $from }, path]) => [pathText(path), word($from)]);
    return { id: word(id ?? skill), skill: word(skill), wires: Object.fromEntries(wires) };
  });
}
