import { messageOf } from "../errors.js";
import { redact } from "../redact.js";
import type { EventBody, RecordBody, RunEvent } from "../trace/events.js";
import { type Evidence, Recorder } from "../trace/recorder.js";
import type { Payloads, TraceSink } from "../trace/recording.js";
import type { Clock } from "./clock.js";

type Listener = (event: RunEvent) => void;

interface Audience {
  listeners: (Listener | undefined)[];
  traces: TraceSink | undefined;
  payloads: Payloads;
  secrets: readonly string[];
}

/** Tells a run's listeners and its trace store what happens, and keeps its warnings. It never throws. */
export class Reporter {
  readonly warnings: string[] = [];
  readonly recorder: Recorder | undefined;
  readonly #listeners: Listener[];
  readonly #secrets: readonly string[];
  readonly #run: { traceId: string; callerId: string | undefined; clock: Clock };

  constructor(
    run: { traceId: string; callerId: string | undefined; clock: Clock },
    { listeners, traces: sink, payloads, secrets }: Audience,
  ) {
    this.#run = run;
    this.#secrets = secrets;
    this.#listeners = listeners.filter((listener) => listener !== undefined);
    this.recorder =
      sink && new Recorder({ sink, payloads, secrets, caller: run.callerId, warn: (message) => this.#note(message) });
  }

  /** Takes functions, so that a run which nobody listens to measures nothing. Listeners never see the evidence. */
  emit(describe: () => EventBody, evidence?: () => Evidence): void {
    if (this.#listeners.length === 0 && !this.recorder) return;
    const event = this.#stamped(describe());
    // The store goes first: a listener that hears of the end may read the trace.
    this.#store(() => event, evidence);
    for (const listener of this.#listeners) this.#guard("An event listener failed", () => listener(event));
  }

  /** For the trace store alone. */
  record(describe: () => RecordBody, evidence?: () => Evidence): void {
    this.#store(() => this.#stamped(describe()), evidence);
  }

  warn(what: string, error: unknown): void {
    const message = redact(`${what}: ${messageOf(error)}`, this.#secrets);
    this.#note(message);
    this.emit(() => ({ type: "warning", message }));
  }

  #stamped(body: EventBody): RunEvent {
    const { traceId, clock, callerId } = this.#run;
    return { traceId, at: clock.now(), caller: callerId, ...body };
  }

  #store(event: () => RunEvent, evidence: (() => Evidence) | undefined): void {
    const { recorder } = this;
    if (recorder) this.#guard("The trace was not stored in full", () => recorder.record(event(), evidence));
  }

  #guard(what: string, act: () => unknown): void {
    const report = (error: unknown): void => this.#note(`${what}: ${messageOf(error)}`);
    try {
      const pending = act();
      if (pending instanceof Promise) pending.catch(report);
    } catch (error) {
      report(error);
    }
  }

  #note(warning: string): void {
    const message = redact(warning, this.#secrets);
    if (!this.warnings.includes(message)) this.warnings.push(message);
  }
}
