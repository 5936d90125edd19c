import { messageOf } from "../errors.js";
import { redact } from "../redact.js";
import type { EventBody, RunEvent } from "../trace/events.js";
import type { Payloads, TraceSink } from "../trace/recording.js";
import type { Clock } from "./clock.js";

type Listener = (event: RunEvent) => void;

interface Audience {
  listeners: (Listener | undefined)[];
  traces: TraceSink | undefined;
  payloads: Payloads;
  secrets: readonly string[];
}

/** Tells a run's listeners what happens, and keeps its warnings. It never throws. */
export class Reporter {
  readonly warnings: string[] = [];
  readonly #listeners: Listener[];
  readonly #run: { traceId: string; callerId: string | undefined; clock: Clock };

  constructor(run: { traceId: string; callerId: string | undefined; clock: Clock }, { listeners, traces }: Audience) {
    this.#run = run;
    this.#listeners = [...listeners, traces?.record.bind(traces)].filter((listener) => listener !== undefined);
  }

  /** Takes a function, so that a run which nobody listens to measures nothing. */
  emit(describe: () => EventBody): void {
    if (this.#listeners.length === 0) return;
    const { traceId, clock, callerId } = this.#run;
    const event = { traceId, at: clock.now(), caller: callerId, ...describe() };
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
