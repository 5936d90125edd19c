import { request as httpRequest, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";

const CONNECT_MS = 10_000;
const LINGER_MS = 250;

/**
 * The part of `fetch` that the OpenAI client uses, on `node:http`, for far less start-up time and CPU than Node's own.
 * The body is only iterable. Redirects are not followed.
 */
export async function lightFetch(url: string, { method, headers, body, signal }: RequestInit): Promise<object> {
  const request = url.startsWith("https:") ? (await import("node:https")).request : httpRequest;
  const fields = { ...Object.fromEntries(headers as Headers), "accept-encoding": "identity" };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sent = request(url, { method, headers: fields, signal: signal ?? undefined, timeout: CONNECT_MS }, resolve);
    sent.on("timeout", () => sent.socket?.connecting && sent.destroy(new Error("no connection was accepted")));
    sent.on("error", reject).end(body);
  });
  const status = response.statusCode ?? 0;
  return {
    url,
    status,
    ok: status >= 200 && status < 300,
    headers: new Map(Object.entries(response.headers)),
    body: chunksOf(response),
    text: () => text(response),
  };
}

/** A reader stops at a stream's last event, just before the body ends. Waiting for that saves the next call a handshake. */
async function* chunksOf(response: IncomingMessage): AsyncIterable<Uint8Array> {
  try {
    yield* response.iterator({ destroyOnReturn: false });
  } finally {
    if (!response.resume().complete) setTimeout(() => response.complete || response.destroy(), LINGER_MS).unref();
  }
}
