import { SkillError } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { APIError } from "openai";
import { connectionFailure, silenceFailure, statusFailure } from "./failures.js";
import { lightFetch } from "./light-fetch.js";
import { Client, type Transport } from "./openai-client.js";
import { LONGEST_TIMEOUT_MS, type Settings } from "./settings.js";

/** Sends one request, once. A failed connection or status is thrown as a SkillError. */
export type Post = (path: string, body: object, signal?: AbortSignal) => Promise<Received>;

/** The body must be read, in one of the two ways, or its connection and timer stay open. */
export interface Received {
  contentType: string;
  /** Parsed, if it is JSON. */
  whole(): Promise<unknown>;
  /** Leaving the loop early closes the connection. */
  pieces(): AsyncIterable<string>;
  /** Restarts the wait. Only a reader can tell progress from the padding that keeps a connection open. */
  progressed(): void;
}

const PROXY_VARIABLES = ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"];
const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]"];
const STALL_MS = 120_000;
const LARGEST_REPLY_MB = 128;
const UTF8 = new TextDecoder();

export async function connect(settings: Settings): Promise<Post> {
  const direct = { fetch: lightFetch } as unknown as Transport;
  const client = new Client(settings, needsProxy(settings.baseUrl) ? (await import("./proxy.js")).viaProxy() : direct);

  return async (path, body, signal) => {
    const watch = watchSilence(settings, signal);
    // The body is read here, because the client ends an aborted stream as if it were complete.
    const response = await client
      .post(path, { body, signal: watch.signal })
      .asResponse()
      .catch((error: unknown) => {
        watch.stop();
        if (!(error instanceof APIError) || !error.status) throw watch.explain(error);
        throw statusFailure({ status: error.status, body: error.error, headers: error.headers }, settings);
      });

    let size = 0;
    function counted(bytes: Uint8Array): Uint8Array {
      if ((size += bytes.length) <= LARGEST_REPLY_MB * 2 ** 20) return bytes;
      throw new SkillError("model_error", `The reply from ${settings.baseUrl} is over ${LARGEST_REPLY_MB} MB.`);
    }

    async function* pieces(): AsyncIterable<string> {
      const decoder = new TextDecoder();
      try {
        for await (const bytes of response.body ?? []) yield decoder.decode(counted(bytes), { stream: true });
      } catch (error) {
        throw watch.explain(error);
      } finally {
        watch.stop();
      }
    }

    async function whole(): Promise<unknown> {
      const chunks: Uint8Array[] = [];
      try {
        for await (const bytes of response.body ?? []) chunks.push(counted(bytes));
      } catch (error) {
        throw watch.explain(error);
      } finally {
        watch.stop();
      }
      const text = UTF8.decode(Buffer.concat(chunks));
      return tryParse(text) ?? text;
    }

    return { contentType: response.headers.get("content-type") ?? "", whole, pieces, progressed: watch.progressed };
  };
}

/** A signal that aborts when the caller's does, or when the server has been silent for too long. */
function watchSilence(settings: Settings, signal: AbortSignal | undefined) {
  const controller = new AbortController();
  const cancel = () => controller.abort();
  const wait = (ms: number) => setTimeout(() => controller.abort(silenceFailure(ms, settings)), ms);
  let timer = wait(settings.timeoutMs ?? LONGEST_TIMEOUT_MS);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  return {
    signal: controller.signal,
    progressed(): void {
      clearTimeout(timer);
      timer = wait(settings.timeoutMs ?? STALL_MS);
    },
    stop(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    },
    explain(error: unknown): SkillError {
      const known = [controller.signal.reason, error].find((reason) => reason instanceof SkillError);
      return known ?? connectionFailure(error, settings);
    },
  };
}

function needsProxy(baseUrl: string): boolean {
  return PROXY_VARIABLES.some((name) => process.env[name]) && !THIS_MACHINE.includes(new URL(baseUrl).hostname);
}
