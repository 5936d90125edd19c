import type { Caller } from "../caller.js";
import { SkillError } from "../errors.js";
import { show } from "../json.js";
import type { Store } from "../stores/store.js";
import type { HostTools } from "../tool.js";
import type { RunEvent } from "../trace/events.js";
import type { BudgetLimits } from "./budget.js";
import type { Clock } from "./clock.js";
import type { Disabled } from "./disabled.js";
import { type Approve, SAFETY_LEVELS, type SafetyLevel } from "./safety.js";

/** Set on a runtime as its defaults, or on one run. */
export interface RunDefaults {
  /** Default: `confirm`. */
  safety?: SafetyLevel;
  /** Asked before each side effect. Only `true` approves. */
  approve?: Approve;
  budget?: Partial<BudgetLimits>;
  /** How many steps of one task run at once. Default: 2. */
  concurrency?: number;
  /** The most tokens in one model reply. Default: 4096. */
  maxTokens?: number;
  /** Versions that must not run, such as one that was rolled back. A run's list adds to the runtime's. */
  disabled?: Disabled;
  /** A runtime's listener and a run's are both called. */
  onEvent?: (event: RunEvent) => void;
}

export interface RunOptions extends RunDefaults {
  caller?: Caller;
  signal?: AbortSignal;
  /** Give the same id when you repeat a task, and its idempotency keys repeat too. Default: the trace's id. */
  taskId?: string;
  /** The user's request, for `context.originalQuery`. */
  originalQuery?: string;
}

export interface RuntimeSettings {
  tools?: HostTools;
  /** Each skill's settings, by the skill's name. */
  config?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** Default: bounded stores in memory. */
  stores?: { artifacts?: Store; cache?: Store };
  clock?: Clock;
}

/** A slip here must not quietly lift a limit, so each value is checked even though it is typed. */
export function checkOptions({ safety, budget, concurrency, maxTokens }: RunDefaults): void {
  if (safety !== undefined && !SAFETY_LEVELS.includes(safety)) {
    throw new SkillError("invalid_options", `safety is ${show(safety)}, but must be open, confirm or read-only.`);
  }
  const counts = { concurrency, maxTokens, "budget.steps": budget?.steps, "budget.tokens": budget?.tokens };
  for (const [name, count] of Object.entries(counts)) {
    if (count === undefined || count === Infinity || (Number.isInteger(count) && count > 0)) continue;
    throw new SkillError("invalid_options", `${name} is ${show(count)}, but must be a whole number above 0.`);
  }
}
