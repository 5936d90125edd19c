import { messageOf } from "../errors.js";
import { hide } from "../redact.js";
import { encode, TooLarge } from "./encode.js";
import type { RunEvent } from "./events.js";
import type { PayloadOrigin, Payloads, TraceSink } from "./recording.js";
import { SecretFilter } from "./secret-filter.js";

/** Bytes of JSON in one payload, and in all those of one leg of a run. */
const PAYLOAD_LIMITS = { one: 2_000_000, run: 16_000_000 } as const;

/** The fields of events that hold sentences. */
const WORDED = ["summary", "reason", "message"];
const WITHHELD = "[withheld]";
const SENT = new Set(["request", "input", "config", "args"]);

/** The data behind an event, as the run holds it. */
export interface Evidence {
  skill: string | undefined;
  data: Partial<Record<PayloadOrigin["kind"], unknown>>;
}

/** Evidence as it may be stored. */
export interface Screened {
  payload?: Record<string, unknown>;
  withheld?: "size" | "hook" | "unreadable";
}

interface RecorderOptions {
  sink: TraceSink;
  payloads: Payloads;
  secrets: readonly string[];
  caller: string | undefined;
  warn(message: string): void;
}

/** Takes one run's events to the trace store, with what it may keep of their payloads. */
export class Recorder {
  readonly #options: RecorderOptions;
  readonly #filter: SecretFilter | undefined;
  readonly #configured = new Set<string>();
  #room: number = PAYLOAD_LIMITS.run;

  constructor(options: RecorderOptions) {
    this.#options = options;
    // Anything else, such as the text "false" from the environment, must not turn payloads on.
    const wanted = options.payloads === true || typeof options.payloads === "function";
    this.#filter = wanted ? new SecretFilter(options.secrets) : undefined;
  }

  get keepsPayloads(): boolean {
    return this.#filter !== undefined;
  }

  /** True once for each skill, whose settings are the same all through a run. */
  isFirstCallOf(skill: string): boolean {
    return this.#configured.size < this.#configured.add(skill).size;
  }

  record(event: RunEvent, evidence?: () => Evidence): unknown {
    const { sink } = this.#options;
    if (event.type === "run.start" && event.request !== undefined) {
      // The request is the user's own text, like any other payload.
      const kept = this.#filter && this.screen({ skill: undefined, data: { request: event.request } }).payload?.request;
      return sink.record({ ...event, request: typeof kept === "string" ? kept : undefined });
    }
    if (!this.#filter || !evidence) return sink.record(this.#reworded(event));
    const screened = this.screen(evidence());
    return sink.record(Object.assign({}, this.#reworded(event), screened));
  }

  /** The secret filter, then the host's hook, then the bounds. It never throws. */
  screen({ skill, data }: Evidence): Screened {
    const screened: Screened = {};
    for (const [kind, value] of Object.entries(data) as [PayloadOrigin["kind"], unknown][]) {
      if (value === undefined) continue;
      const room = Math.min(PAYLOAD_LIMITS.one, this.#room);
      try {
        const kept = this.#clearWithHost(encode(value, this.#filter!, room, SENT.has(kind)), kind, skill);
        const size = kept === undefined ? 0 : Buffer.byteLength(JSON.stringify(kept));
        if (kept === undefined || size > room) screened.withheld = size > room ? "size" : "hook";
        else {
          this.#room -= size;
          (screened.payload ??= {})[kind] = kept;
        }
      } catch (error) {
        screened.withheld = error instanceof TooLarge ? "size" : "unreadable";
      }
    }
    return screened;
  }

  #clearWithHost(payload: unknown, kind: PayloadOrigin["kind"], skill: string | undefined): unknown {
    const { payloads: hook, caller, warn } = this.#options;
    if (typeof hook !== "function") return payload;
    try {
      const kept = hook(payload, { kind, skill, caller });
      if (!(kept instanceof Promise)) return kept === undefined ? undefined : JSON.parse(JSON.stringify(kept));
      kept.catch(() => {});
      throw new Error("It must not be async.");
    } catch (error) {
      warn(`The payloads hook failed, so a payload was not recorded: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** An error may quote a key that only a payload showed to be one, or the very data that the hook is there to remove. */
  #reworded(event: RunEvent): RunEvent {
    const { error, reason, message, faults, degraded } = Object(event);
    if (!(error || reason || message || faults || degraded?.length)) return event;
    const { payload, ...rest } = Object(event);
    const skill: string | undefined = error?.skill;
    const reword = (text: string): string => {
      const kept = this.#clearWithHost(this.#filter?.text(text) ?? hide(text, this.#options.secrets), "message", skill);
      return typeof kept === "string" ? kept : WITHHELD;
    };
    const json = JSON.stringify(rest, (name, value) =>
      WORDED.includes(name) && typeof value === "string" ? reword(value) : value,
    );
    return { ...JSON.parse(json), payload };
  }
}
