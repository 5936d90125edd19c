import { type Caller, callerId } from "../caller.js";
import { messageOf } from "../errors.js";
import { frozenCopy, own } from "../json.js";
import { redact } from "../redact.js";
import type { Skill } from "../skill.js";
import type { Store } from "../stores/store.js";
import type { EventBody, RunEvent } from "../trace/events.js";
import { Budget } from "./budget.js";
import type { Clock } from "./clock.js";
import { type Disabled, readDisabled } from "./disabled.js";
import { checkOptions, type RunDefaults, type RunOptions, type RuntimeSettings } from "./options.js";
import type { Approve, SafetyLevel } from "./safety.js";
import { Slots } from "./slots.js";

/** What all the tasks of one runtime share. */
export interface Services {
  defaults: RunDefaults;
  config: NonNullable<RuntimeSettings["config"]>;
  artifacts: Store;
  cache: Store;
  clock: Clock;
}

const NO_CONFIG = Object.freeze({});

/** What all the calls of one run share. */
export class Task {
  readonly services: Services;
  readonly clock: Clock;
  readonly traceId: string;
  readonly id: string;
  readonly caller: Caller | undefined;
  readonly callerId: string | undefined;
  readonly originalQuery: string | undefined;
  readonly safety: SafetyLevel;
  readonly approve: Approve | undefined;
  readonly concurrency: number;
  readonly maxTokens: number;
  readonly budget: Budget;
  readonly slots = new Slots();
  readonly warnings: string[] = [];
  /** The run's own hold on its artifacts, so that no eviction from the store can take one from it. */
  readonly artifacts = new Map<string, string>();
  /** The calls that failed after they may have acted. Nothing in this run may make one of them again. */
  readonly unrepeatable = new Set<string>();
  readonly #listeners: ((event: RunEvent) => void)[];
  readonly #disabled: Disabled[];
  #steps = 0;

  constructor(services: Services, options: RunOptions) {
    checkOptions(options);
    const { defaults, clock } = services;
    this.services = services;
    this.clock = clock;
    // Ids sort by time.
    this.traceId = `${Math.floor(clock.now()).toString(36).padStart(9, "0")}-${crypto.randomUUID().slice(-12)}`;
    this.id = options.taskId ?? this.traceId;
    this.callerId = callerId(options.caller);
    this.caller = frozenCopy(options.caller);
    this.originalQuery = options.originalQuery;
    this.safety = options.safety ?? defaults.safety ?? "confirm";
    this.approve = options.approve ?? defaults.approve;
    this.concurrency = options.concurrency ?? defaults.concurrency ?? 2;
    this.maxTokens = options.maxTokens ?? defaults.maxTokens ?? 4096;
    this.budget = new Budget({
      steps: options.budget?.steps ?? defaults.budget?.steps,
      tokens: options.budget?.tokens ?? defaults.budget?.tokens,
    });
    this.#disabled = [defaults.disabled, options.disabled].filter((list) => list !== undefined);
    this.#listeners = [defaults.onEvent, options.onEvent].filter((listener) => listener !== undefined);
  }

  nextStep(): number {
    return ++this.#steps;
  }

  /** The disabled list as it is now. */
  async disabled(): Promise<readonly string[]> {
    return this.#disabled.length > 0 ? (await Promise.all(this.#disabled.map(readDisabled))).flat() : [];
  }

  configOf(skill: Skill): Readonly<Record<string, unknown>> {
    return own(this.services.config, skill.name) ?? NO_CONFIG;
  }

  /** Takes a function, so that a run which nobody listens to measures nothing. Never throws. */
  emit(describe: () => EventBody): void {
    if (this.#listeners.length === 0) return;
    const event = { traceId: this.traceId, at: this.clock.now(), caller: this.callerId, ...describe() };
    const report = (error: unknown): void => this.#note(`An event listener failed: ${messageOf(error)}`);
    for (const listener of this.#listeners) {
      try {
        const pending: unknown = listener(event);
        if (pending instanceof Promise) pending.catch(report);
      } catch (error) {
        report(error);
      }
    }
  }

  warn(what: string, error: unknown): void {
    const message = redact(`${what}: ${messageOf(error)}`);
    this.#note(message);
    this.emit(() => ({ type: "warning", message }));
  }

  #note(warning: string): void {
    const message = redact(warning);
    if (!this.warnings.includes(message)) this.warnings.push(message);
  }
}
