import type { CallResult, Degradation } from "../context.js";
import { amend, SkillError, toSkillError } from "../errors.js";
import { show } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Plan, Step } from "../manifest/manifest.js";
import type { Entry } from "../registry/link.js";
import type { Frame, Watcher } from "../run/frame.js";
import type { MemoEntry } from "../run/memo.js";
import { hasEffects } from "../run/safety.js";
import { orderSteps } from "./order.js";
import { idOf, sourcesOf, substitute } from "./references.js";

export type StepOutcome = { id: string; skill: string } & (
  | { status: "done"; ms: number; memo: MemoEntry; degraded: Degradation[] }
  | { status: "failed"; ms: number; error: SkillError }
  | { status: "skipped" }
);

export interface PlanResult {
  /** In the order written. */
  steps: StepOutcome[];
  /** Undefined if the plan has none, or a step did not succeed. */
  answer: unknown;
}

export interface PlanSetting {
  frame: Frame;
  callable: ReadonlyMap<string, Entry>;
  inputs?: unknown;
  /** Throw at the first failure, rather than finish the steps that do not depend on it. */
  failFast?: boolean;
  watcher?: Watcher;
}

/** Runs a checked plan. Steps wait only for those that they refer to, except that side effects keep their place. */
export async function runPlan(plan: Plan, setting: PlanSetting): Promise<PlanResult> {
  const { frame, callable, inputs, failFast, watcher } = setting;
  const outcomes = new Map<string, Promise<StepOutcome>>();

  async function valuesFor(text: unknown): Promise<Map<string, unknown>> {
    const values = new Map([["inputs", inputs]]);
    for (const source of sourcesOf(text)) {
      if (source !== "inputs" && source !== "item") values.set(source, await frame.recall(source));
    }
    return values;
  }

  async function execute(step: Step, entry: Entry): Promise<CallResult> {
    const values = await valuesFor([step.with, step.each]);
    const resolve = (text: unknown, item?: unknown): unknown =>
      substitute(text, (source) => (source === "item" ? item : values.get(source)));
    const call = (id: string, item?: unknown): Promise<CallResult> =>
      frame.call(entry, resolve(step.with ?? {}, item), { id, undeclared: "drop", watcher });
    if (!step.each) return call(idOf(step));

    const items = checkItems(resolve(step.each), step);
    const acts = hasEffects(entry.tags);
    const results = await mapUntilFailure(items, acts ? 1 : frame.task.concurrency, (item, at) =>
      call(`${idOf(step)}[${at}]`, item).catch((error: SkillError) => {
        if (!acts || at === 0) throw error;
        const progress = `This was item ${at + 1} of ${items.length}; those before it are done.`;
        throw amend(error, { acted: true, retryable: false }, `${progress} ${error.message}`);
      }),
    );
    return { output: results.map(({ output }) => output), degraded: results.flatMap(({ degraded }) => degraded) };
  }

  async function runStep(step: Step, after: (Promise<StepOutcome> | undefined)[]): Promise<StepOutcome> {
    const [id, skill, entry] = [idOf(step), step.skill, callable.get(step.skill)!];
    const earlier = await Promise.all(after);
    if (earlier.some((outcome) => outcome && outcome.status !== "done")) return { id, skill, status: "skipped" };
    const started = frame.task.clock.now();
    const elapsed = (): number => frame.task.clock.now() - started;
    try {
      const { output, degraded } = await execute(step, entry);
      return {
        id,
        skill,
        status: "done",
        degraded,
        memo: await frame.remember(id, entry.skill, output),
        ms: elapsed(),
      };
    } catch (error) {
      if (failFast) throw error;
      return { id, skill, status: "failed", error: toSkillError(error, skill), ms: elapsed() };
    }
  }

  // "Save, then send" passes no data, yet its order matters, and nothing should act after an earlier step failed.
  let lastEffect: Promise<StepOutcome> | undefined;
  const isEffect = (step: Step): boolean => hasEffects(callable.get(step.skill)!.tags);
  for (const step of orderSteps(plan.steps, isEffect).ordered) {
    const acts = isEffect(step);
    const referred = sourcesOf([step.with, step.each]).map((source) => outcomes.get(source));
    const outcome = runStep(step, acts ? [...outcomes.values()] : [lastEffect, ...referred]);
    outcomes.set(idOf(step), outcome);
    if (acts) lastEffect = outcome;
  }

  const steps = await Promise.all(plan.steps.map((step) => outcomes.get(idOf(step))!));
  if (plan.answer === undefined || steps.some(({ status }) => status !== "done")) return { steps, answer: undefined };
  const values = await valuesFor(plan.answer);
  return { steps, answer: substitute(plan.answer, (source) => values.get(source)) };
}

function checkItems(items: unknown, step: Step): unknown[] {
  // An optional list that was left out has no items.
  if (items === undefined) return [];
  if (Array.isArray(items) && items.length <= LIMITS.fanOut) return items;
  const message = `Step ${idOf(step)}: each is ${show(items)}, but must be a list of at most ${LIMITS.fanOut} items.`;
  throw new SkillError("invalid_input", message, { skill: step.skill });
}

/** Maps `width` items at a time, and starts no more after one has failed. */
async function mapUntilFailure<T>(
  items: unknown[],
  width: number,
  work: (item: unknown, at: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  async function worker(): Promise<void> {
    try {
      while (next < items.length) {
        const at = next++;
        results[at] = await work(items[at], at);
      }
    } finally {
      next = items.length;
    }
  }
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker));
  return results;
}
