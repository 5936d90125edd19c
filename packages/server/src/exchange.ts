// On Node 20 a Request and a Response cost several times more than a whole skill call. So the guards and the API
// work on these plain forms, and the web's objects are made only for code that asks for them.
import type { Caller } from "@skills/core";

export interface Incoming {
  method: string;
  url: URL;
  /** What a host's router has already taken from the front of the path. */
  mountPath: string;
  /** Aborts when the client leaves, or a shutdown's deadline passes. */
  signal: AbortSignal;
  /** By its name in lower case. */
  header(name: string): string | undefined;
  /** Stops reading, and throws `too_large`, once past `maxBytes`. */
  read(maxBytes: number): Promise<Uint8Array>;
  toRequest(body?: Uint8Array): Request;
}

export interface Reply {
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string | string[]>;
  body?: string | Uint8Array | ReadableStream<Uint8Array>;
  /** Work that may outlast the body. It keeps its place in the limits, and a shutdown waits for it. */
  work?: Promise<unknown>;
}

/** What the guards tell a handler. */
export interface RequestContext {
  /** From `authenticate`. Without that hook, every client is the same anonymous caller. */
  caller: Caller | undefined;
  /** Aborts when a shutdown begins. End any stream that only waits for news. */
  closing?: AbortSignal;
  /** Hears of faults that the client is told nothing about. */
  onError?: (error: unknown) => void;
}

export interface Handler {
  (request: Request, context: RequestContext): Promise<Response> | Response;
  /** `listen` awaits it before it takes requests. */
  prepare?(): Promise<void>;
  /** `listen` awaits it after the last request. */
  flush?(): Promise<void>;
}

/** A handler in plain form. */
export interface Endpoint {
  answer(incoming: Incoming, body: Uint8Array, context: RequestContext): Promise<Reply>;
  /** Answers a request that needs no credentials and no place in the limits. Undefined for any other. */
  answerOpenly?(incoming: Incoming, onError?: RequestContext["onError"]): Promise<Reply> | undefined;
}

export function jsonReply(status: number, value: unknown, headers?: Reply["headers"]): Reply {
  return jsonTextReply(status, JSON.stringify(value), headers);
}

export function jsonTextReply(status: number, body: string | Uint8Array, headers?: Reply["headers"]): Reply {
  return { status, body, headers: { "content-type": "application/json", "cache-control": "no-store", ...headers } };
}
