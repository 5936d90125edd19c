import type { Caller } from "../caller.js";
import { SkillError } from "../errors.js";
import type { Isolation } from "../isolation/setting.js";
import { show } from "../json.js";
import { milliseconds } from "../manifest/duration.js";
import type { Duration } from "../manifest/manifest.js";
import type { ChatRequest } from "../model.js";
import type { RunLog } from "../pause/run-log.js";
import type { Listing } from "../registry/catalogue.js";
import type { ApprovalStore } from "../stores/approval-store.js";
import type { Store } from "../stores/store.js";
import type { HostTools } from "../tool.js";
import type { RunEvent } from "../trace/events.js";
import type { Payloads, TraceSink } from "../trace/recording.js";
import type { BudgetLimits, Usage } from "./budget.js";
import type { Clock } from "./clock.js";
import type { Disabled } from "./disabled.js";
import { type Approve, SAFETY_LEVELS, type SafetyLevel } from "./safety.js";

export interface ModelCall {
  caller: Caller | undefined;
  /** Undefined for the agent's own calls. */
  skill: string | undefined;
  /** What the run has spent so far. */
  usage: Usage;
  request: ChatRequest;
}

/** Set on a runtime as its defaults, or on one run. */
export interface RunDefaults {
  /** Default: `confirm`. */
  safety?: SafetyLevel;
  /** Asked before each side effect. */
  approve?: Approve;
  /** How long a paused run waits for its answer. Default: `24h`. */
  pauseFor?: Duration;
  /** Whether a caller may run a skill, directly or through another. Only `true` allows. A runtime's rule and a run's both apply. */
  allow?: (listing: Listing, caller: Caller | undefined) => boolean;
  /** Throw, or return `false`, to refuse the call and end the run. A runtime's hook and a run's are both called. */
  beforeModelCall?: (call: ModelCall) => unknown;
  budget?: Partial<BudgetLimits>;
  /** How many steps of one task run at once. Default: 2. */
  concurrency?: number;
  /** The most tokens in one model reply. Default: 4096. */
  maxTokens?: number;
  /** Versions that must not run, such as one that was rolled back. A run's list adds to the runtime's. */
  disabled?: Disabled;
  /** A runtime's listener and a run's are both called. */
  onEvent?: (event: RunEvent) => void;
  /** Default: false. */
  payloads?: Payloads;
}

export interface RunOptions extends RunDefaults {
  caller?: Caller;
  signal?: AbortSignal;
  /** Give the same id when you repeat a task, and its idempotency keys repeat too. Default: the trace's id. */
  taskId?: string;
  /** From `newTraceId()`, for a host that must know the id before the run starts. A resumed run keeps its own. */
  traceId?: string;
  /** Records each step as it ends. Make the same call with the same log after a crash, and the run goes on from there. */
  log?: RunLog;
  /** The user's request, for `context.originalQuery`. */
  originalQuery?: string;
}

export interface ResumeOptions extends Omit<RunOptions, "taskId" | "originalQuery"> {
  /** The answer to the question that paused the run. */
  approved: boolean;
}

export interface RuntimeSettings {
  tools?: HostTools;
  /** Each skill's settings, by the skill's name. */
  config?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** Default: bounded stores in memory. */
  stores?: { artifacts?: Store; cache?: Store; approvals?: ApprovalStore; traces?: TraceSink };
  clock?: Clock;
  /** Which skills run in a process of their own, besides those whose manifests ask for it. */
  isolation?: Isolation;
}

/** A slip here must not quietly lift a limit, so each value is checked even though it is typed. */
export function checkOptions({ safety, budget, concurrency, maxTokens, pauseFor }: RunDefaults): void {
  if (pauseFor !== undefined && !(milliseconds(pauseFor) > 0 && milliseconds(pauseFor) <= milliseconds("3650d"))) {
    throw new SkillError("invalid_options", `pauseFor is ${show(pauseFor)}, but must be a time such as 30m or 7d.`);
  }
  if (safety !== undefined && !SAFETY_LEVELS.includes(safety)) {
    throw new SkillError("invalid_options", `safety is ${show(safety)}, but must be open, confirm or read-only.`);
  }
  checkCounts({ concurrency, maxTokens });
  if (budget)
    checkCounts({ "budget.steps": budget.steps, "budget.tokens": budget.tokens, "budget.depth": budget.depth });
}

/** Throws unless each option that is given is a whole number above 0, or Infinity. */
export function checkCounts(counts: Readonly<Record<string, number | undefined>>): void {
  for (const name in counts) {
    const count = counts[name];
    if (count === undefined || count === Infinity || (Number.isInteger(count) && count > 0)) continue;
    throw new SkillError("invalid_options", `${name} is ${show(count)}, but must be a whole number above 0.`);
  }
}
