import type { RunEvent } from "./events.js";

/** What a runtime needs of a place for traces. */
export interface TraceSink {
  record(event: RunEvent): void;
  /** Resolves once all that was recorded is stored. */
  flush?(): Promise<void>;
}

/** Whether traces hold inputs, outputs and replies. A function gets each one, and returns what may be kept. */
export type Payloads = boolean | ((payload: unknown) => unknown);
