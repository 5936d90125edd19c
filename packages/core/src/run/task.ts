import { type Caller, callerId } from "../caller.js";
import { amend, type SkillError, toSkillError } from "../errors.js";
import { frozenCopy, own } from "../json.js";
import type { Duration } from "../manifest/manifest.js";
import { Journal } from "../pause/journal.js";
import { LogWriter } from "../pause/log-writer.js";
import type { Progress } from "../pause/paused-run.js";
import type { OpenLog } from "../pause/run-log.js";
import { hide } from "../redact.js";
import type { Skill } from "../skill.js";
import { type Spans, spansFor } from "../telemetry/spans.js";
import type { EventBody } from "../trace/events.js";
import { Budget } from "./budget.js";
import type { Clock } from "./clock.js";
import { Effects } from "./effects.js";
import { HostRules } from "./host-rules.js";
import { checkOptions, type RunOptions } from "./options.js";
import { Reporter } from "./reporter.js";
import type { Approve, Question, SafetyLevel } from "./safety.js";
import type { Services } from "./services.js";
import { Slots } from "./slots.js";
import { checkTraceId, newTraceId } from "./trace-id.js";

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
  readonly reporter: Reporter;
  readonly spans: Spans | undefined;
  readonly rules: HostRules;
  /** The run's own hold on its artifacts, so that no eviction from the store can take one from it. */
  readonly artifacts = new Map<string, string>();
  readonly effects: Effects;
  /** The skills that were called from the top of the run. */
  readonly called = new Set<string>();
  readonly pauseFor: Duration;
  /** A run with no approver and no log can never go on from where it stopped, so it records nothing. */
  readonly journal: Journal | undefined;
  readonly log: LogWriter | undefined;
  /** Why the run has started before, if it has. */
  readonly resumes: "approval" | "crash" | undefined;
  /** What the run is pausing for. */
  question: Question | undefined;
  /** A skill that may see private data has started. */
  readPrivate: boolean;
  /** A side effect may have happened in this leg. */
  acted = false;
  #steps = 0;

  constructor(services: Services, options: RunOptions, resumed?: Progress, log?: OpenLog) {
    checkOptions(options);
    const { defaults, clock } = services;
    this.services = services;
    this.clock = clock;
    this.traceId = resumed?.traceId ?? (options.traceId ? checkTraceId(options.traceId) : newTraceId(clock.now()));
    this.id = resumed?.taskId ?? options.taskId ?? this.traceId;
    this.resumes = resumed && (log?.reopened ? "crash" : "approval");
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
    this.log = log && new LogWriter(this, log);
    this.journal = (this.approve || log) && new Journal(resumed?.journal, this.log?.onWork);
    this.pauseFor = options.pauseFor ?? defaults.pauseFor ?? "24h";
    this.reporter = new Reporter(this, {
      listeners: [defaults.onEvent, options.onEvent],
      traces: services.traces,
      payloads: options.payloads ?? defaults.payloads ?? false,
      secrets: services.secrets,
    });
    this.spans = spansFor(this.traceId);
    this.rules = new HostRules(this, defaults, options);
  }

  nextStep(): number {
    return ++this.#steps;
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

  emit(describe: () => EventBody): void {
    this.reporter.emit(describe);
  }

  warn(what: string, error: unknown): void {
    this.reporter.warn(what, error);
  }
}
