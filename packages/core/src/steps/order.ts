import type { Step } from "../manifest/manifest.js";
import { idOf, sourcesOf } from "./references.js";

/** The steps with each after those that it refers to, and otherwise as written; or the cycle that prevents that. */
export function orderSteps(steps: readonly Step[]): { ordered: Step[]; cycle?: string[] } {
  const byId = new Map(steps.map((step) => [idOf(step), step]));
  const ordered = new Set<Step>();
  let cycle: string[] | undefined;

  function place(step: Step | undefined, trail: string[]): void {
    if (!step || ordered.has(step) || cycle) return;
    const id = idOf(step);
    if (trail.includes(id)) cycle = [...trail.slice(trail.indexOf(id)), id];
    for (const source of sourcesOf([step.with, step.each])) place(byId.get(source), [...trail, id]);
    ordered.add(step);
  }
  for (const step of steps) place(step, []);
  return { ordered: [...ordered], cycle };
}
