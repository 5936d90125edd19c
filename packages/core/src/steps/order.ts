import type { Step } from "../manifest/manifest.js";
import { idOf, sourcesOf } from "./references.js";

/**
 * The steps with each after those that it refers to, and otherwise as written; or the cycle that prevents that.
 * Steps that `act` keep their order among themselves, unless a reference demands another.
 */
export function orderSteps(
  steps: readonly Step[],
  acts: (step: Step) => boolean = () => false,
): { ordered: Step[]; cycle?: string[] } {
  const listed = steps.map((step) => ({ step, sources: sourcesOf([step.with, step.each]) }));
  if (listed.every(({ sources }) => sources.length === 0)) return { ordered: [...steps] };
  const waiting = new Map(listed.map((each) => [idOf(each.step), each]));
  const blockerOf = (id: string): string | undefined => waiting.get(id)!.sources.find((source) => waiting.has(source));
  const ordered: Step[] = [];

  while (waiting.size > 0) {
    const left = [...waiting.values()].map(({ step }) => step);
    const ready = left.filter((step) => blockerOf(idOf(step)) === undefined);
    const nextToAct = left.find(acts);
    const next = ready.find((step) => step === nextToAct || !acts(step)) ?? ready[0];
    if (!next) {
      const trail = [idOf(left[0]!)];
      while (trail.indexOf(trail.at(-1)!) === trail.length - 1) trail.push(blockerOf(trail.at(-1)!)!);
      return { ordered, cycle: trail.slice(trail.indexOf(trail.at(-1)!)) };
    }
    ordered.push(next);
    waiting.delete(idOf(next));
  }
  return { ordered };
}
