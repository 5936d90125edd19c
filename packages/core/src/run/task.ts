import { type Caller, callerId } from "../caller.js";
import { amend, messageOf, SkillError, toSkillError } from "../errors.js";
import { frozenCopy, own } from "../json.js";
import type { Duration } from "../manifest/manifest.js";
import { Journal } from "../pause/journal.js";
import type { PausedRun } from "../pause/paused-run.js";
import { hide, redact } from "../redact.js";
import { type Catalogue, listingOf } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import type { Skill } from "../skill.js";
import type { ApprovalStore } from "../stores/approval-store.js";
import type { Store } from "../stores/store.js";
import type { EventBody, RunEvent } from "../trace/events.js";
import { Budget } from "./budget.js";
import type { Clock } from "./clock.js";
import { type Disabled, readDisabled } from "./disabled.js";
import { Effects } from "./effects.js";
import { checkOptions, type RunDefaults, type RunOptions, type RuntimeSettings } from "./options.js";
import type { Approve, Question, SafetyLevel } from "./safety.js";
import type { Scope } from "./scope.js";
import { Slots } from "./slots.js";

/** What all the tasks of one runtime share. */
export interface Services {
  catalogue: Catalogue;
  defaults: RunDefaults;
  config: NonNullable<RuntimeSettings["config"]>;
  /** The values in `config` that are named like secrets. */
  secrets: readonly string[];
  artifacts: Store;
  cache: Store;
  approvals: ApprovalStore;
  clock: Clock;
}

const NARROWING = ["allow", "disabled", "beforeModelCall"] as const;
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
  readonly effects: Effects;
  /** The skills that were called from the top of the run. */
  readonly called = new Set<string>();
  readonly pauseFor: Duration;
  readonly narrowedBy: PausedRun["narrowedBy"];
  /** Only an approver can pause a run, so a run with none records nothing. */
  readonly journal: Journal | undefined;
  readonly modelHooks: NonNullable<RunDefaults["beforeModelCall"]>[];
  /** What the run is pausing for. */
  question: Question | undefined;
  /** A skill that may see private data has started. */
  readPrivate: boolean;
  readonly #rules: NonNullable<RunDefaults["allow"]>[];
  readonly #listeners: ((event: RunEvent) => void)[];
  readonly #disabled: Disabled[];
  #steps = 0;

  constructor(services: Services, options: RunOptions, resumed?: PausedRun) {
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
    this.budget = new Budget(
      {
        steps: options.budget?.steps ?? defaults.budget?.steps,
        tokens: options.budget?.tokens ?? defaults.budget?.tokens,
        depth: options.budget?.depth ?? defaults.budget?.depth,
      },
      resumed?.usage,
    );
    this.effects = new Effects(resumed?.deeds);
    this.readPrivate = resumed?.readPrivate ?? false;
    this.journal = this.approve && new Journal(resumed?.journal);
    this.pauseFor = options.pauseFor ?? defaults.pauseFor ?? "24h";
    this.narrowedBy = NARROWING.filter((name) => options[name] !== undefined);
    this.#rules = [defaults.allow, options.allow].filter((rule) => rule !== undefined);
    this.modelHooks = [defaults.beforeModelCall, options.beforeModelCall].filter((hook) => hook !== undefined);
    this.#disabled = [defaults.disabled, options.disabled].filter((list) => list !== undefined);
    this.#listeners = [defaults.onEvent, options.onEvent].filter((listener) => listener !== undefined);
  }

  nextStep(): number {
    return ++this.#steps;
  }

  get hasRule(): boolean {
    return this.#rules.length > 0;
  }

  /** Whether the host's rules let this caller run the skill. */
  allows(entry: Entry): boolean {
    return this.#rules.every((rule) => {
      const verdict: unknown = rule(listingOf(entry), this.caller);
      if (!(verdict instanceof Promise)) return verdict === true;
      verdict.catch(() => {});
      throw new SkillError("invalid_options", "allow must answer at once. Look the caller's rights up before the run.");
    });
  }

  /** The disabled list as it is now. */
  async disabled(scope: Scope): Promise<readonly string[]> {
    if (this.#disabled.length === 0) return [];
    const warn = (fault: string): void => this.warn("The disabled list has a fault", fault);
    return (await scope.race(Promise.all(this.#disabled.map((list) => readDisabled(list, warn))))).flat();
  }

  /** What was thrown, as an error that holds none of the secrets in the skills' settings. */
  errorOf(thrown: unknown, skill: string): SkillError {
    const error = toSkillError(thrown, skill);
    const message = hide(error.message, this.services.secrets);
    return message === error.message ? error : amend(error, {}, message);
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
