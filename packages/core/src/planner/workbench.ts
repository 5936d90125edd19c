import type { Plan } from "../manifest/manifest.js";
import type { Model } from "../model.js";
import type { Listing } from "../registry/catalogue.js";
import type { Watcher } from "../run/frame.js";
import type { MemoEntry } from "../run/memo.js";
import type { Skill } from "../skill.js";
import type { PlanResult } from "../steps/run-plan.js";
import type { EventBody } from "../trace/events.js";
import type { Evidence } from "../trace/recorder.js";

export interface PlanOptions {
  /** A model's slips are mended where only one reading is possible. */
  by: "model" | "match";
  watcher?: Watcher;
}

/** What a planner, such as the agent, works with during one run. It keeps the skills that the run began with. */
export interface Workbench {
  /** The same object for every planner in the run. */
  readonly run: { readPrivate: boolean };
  /** Aborts when the run, or the call that the planner works in, ends. */
  readonly signal: AbortSignal;
  /**
   * The skills that may be shown, and `all` that they are drawn from, which is the same array for as long as the
   * skills stay the same, so that an index can be kept for it.
   */
  visible(): Promise<{ visible: readonly Listing[]; all: readonly Listing[] }>;
  /** Rules out, for this planner, every skill that fails the test. */
  narrow(keep: (skill: Skill) => boolean): void;
  /** Undefined for a skill that is ruled out, as for one that does not exist. */
  find(name: string): Listing | undefined;
  /** The runtime's `model` tool, or else the one that `fallback` makes, metered against the run's budget. */
  model(fallback: () => Model, topic: string): Promise<Model>;
  /**
   * Checks a plan, then runs it. It may refer to the steps of earlier plans that succeeded.
   * A plan that cannot work throws `invalid_plan`; a step that fails is reported in the result.
   */
  runPlan(plan: Plan, options: PlanOptions): Promise<PlanResult>;
  /** Lets plans refer to a step of this caller's earlier run, until a new step takes its id. */
  restore(id: string, entry: MemoEntry): void;
  /** Whether plans may refer to this id. */
  knows(id: string): boolean;
  /** The whole output of a step that succeeded, or the part of it at a path such as `page.title`. */
  recall(path: string): Promise<unknown>;
  /** Records that the model must try again, and counts that against the budget. */
  repair(reason: string): void;
  warn(what: string, error: unknown): void;
  emit(event: EventBody): void;
  /** Gives the trace store what was asked or answered, if it keeps payloads. */
  record(type: "ask" | "answer", data: Evidence["data"]): void;
}
