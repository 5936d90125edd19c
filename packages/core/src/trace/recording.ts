import type { RunEvent } from "./events.js";

/** What a runtime needs of a place for traces. */
export interface TraceSink {
  /** It must not keep the run waiting. What it throws becomes a warning of the run. */
  record(event: RunEvent): void;
  /** Resolves once all that was recorded is stored. */
  flush?(): Promise<void>;
}

/** What a payload is, and whose. */
export interface PayloadOrigin {
  /** Its field in the event's `payload`. A `message` is the text of an error, a fallback or a warning. */
  kind:
    | "request"
    | "history"
    | "scene"
    | "settings"
    | "input"
    | "config"
    | "output"
    | "plan"
    | "prompt"
    | "reply"
    | "args"
    | "result"
    | "thrown"
    | "message";
  /** Undefined for the agent's own. */
  skill: string | undefined;
  /** The caller's id. */
  caller: string | undefined;
}

/**
 * Whether traces hold inputs, outputs and replies. A function gets its own copy of each, with the secrets already
 * hidden, and returns what may be kept, at once. If it throws or returns undefined, nothing is kept.
 */
export type Payloads = boolean | ((payload: unknown, origin: PayloadOrigin) => unknown);
