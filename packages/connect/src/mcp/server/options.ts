import type { Readable, Writable } from "node:stream";
import type { Approve, Caller, Listing, Runtime, SafetyLevel, Skill } from "@skills/core";

/** Ranks a catalogue. `createShortlist` from `@skills/agent` is one. */
export type Search = (skills: readonly Skill[]) => {
  find(
    request: string,
    limit: number,
    options: { signal: AbortSignal; where(skill: Skill): boolean },
  ): Promise<Skill[]>;
};

export interface McpOptions {
  runtime: Runtime;
  /** The skills to serve, by name or by a rule. Those that they call need not be among them. Default: all. */
  skills?: readonly string[] | ((listing: Listing, caller: Caller | undefined) => boolean);
  /** Serves only `find_skills` and `run_skill`, for a catalogue too large to list. */
  search?: Search;
  /** The skills whose side effects are approved in advance, or `true` for all. For the rest, the client's user is asked. */
  approved?: readonly string[] | true;
  /** The host's own rule, which is asked first. `"pause"` leaves the question to `approved` and the client's user. */
  approve?: Approve;
  /** Default: the runtime's. */
  safety?: SafetyLevel;
  /** For the client's model. */
  instructions?: string;
  /** Signs the state of a call that waits for approval. Processes that share paused runs need the same one. */
  secret?: string;
  /** Hears of messages that could not be read or sent. */
  onError?: (error: Error) => void;
}

export interface Stdio {
  input: Readable;
  output: Writable;
}

export interface McpStdioOptions extends McpOptions {
  /** From `privateStdio`. Default: the process's own, with `process.stdout` then leading to standard error. */
  stdio?: Stdio;
  caller?: Caller;
  /** Stops serving, as the end of the input does. */
  signal?: AbortSignal;
}

export interface McpHandler {
  /** It checks no Host, Origin or token: `listen` from `@skills/server` does, or your own framework. */
  fetch(request: Request, context?: { caller?: Caller }): Promise<Response>;
  /** Cancels the runs in hand, and waits for their cleanups. */
  close(): Promise<void>;
}
