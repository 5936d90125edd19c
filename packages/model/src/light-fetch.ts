import type { ClientRequest, IncomingMessage, RequestOptions } from "node:http";
import { urlToHttpOptions } from "node:url";

const CONNECT_MS = 10_000;
const LINGER_MS = 250;

let lastTarget: { url: string; options: RequestOptions } | undefined;

export interface Outgoing {
  method: string;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

/**
 * The part of `fetch` that the OpenAI client uses, on `node:http`, for far less start-up time and CPU than Node's own.
 * The body is only iterable. Redirects are not followed.
 */
export function lightFetch(url: string, { method, headers, body, signal }: Outgoing): Promise<object> {
  signal.throwIfAborted();
  // An `import` of these would also load Node's WebSocket client, and with it all of undici.
  const { request } = url.startsWith("https:")
    ? process.getBuiltinModule("node:https")
    : process.getBuiltinModule("node:http");
  const sent = request({ ...targetOf(url), method, headers }).setHeader("accept-encoding", "identity");
  // The signal lives no longer than this request, so the listener need not be removed.
  signal.addEventListener("abort", () => sent.destroy(signal.reason));
  if (!sent.reusedSocket) limitConnecting(sent);
  sent.end(body);
  const answered = new Promise<IncomingMessage>((resolve, reject) => sent.on("response", resolve).on("error", reject));
  return answered.then((response) => responseOf(url, response));
}

/** Node copies a request's options several times, which is slow for the many that it takes from a URL. */
function targetOf(url: string): RequestOptions {
  if (url !== lastTarget?.url) {
    const { hostname, port, path, auth } = urlToHttpOptions(new URL(url));
    lastTarget = { url, options: { hostname, port, path, auth } };
  }
  return lastTarget.options;
}

function responseOf(url: string, response: IncomingMessage): object {
  const status = response.statusCode ?? 0;
  return {
    url,
    status,
    ok: status >= 200 && status < 300,
    headers: new Map(Object.entries(response.headers)),
    body: response.complete ? allOf(response) : chunksOf(response),
    text: () => process.getBuiltinModule("node:stream/consumers").text(response),
  };
}

function limitConnecting(sent: ClientRequest): void {
  const timer = setTimeout(
    () => sent.socket?.connecting && sent.destroy(new Error("no connection was accepted")),
    CONNECT_MS,
  );
  sent.once("close", () => clearTimeout(timer));
}

/** A short reply arrives with its headers, and a stream's iterator would cost more than all else in reading it. */
async function* allOf(response: IncomingMessage): AsyncIterable<Uint8Array> {
  const chunks: Buffer[] = [];
  response.on("data", (chunk) => chunks.push(chunk));
  // Only then is the connection free for the next call.
  if (!response.closed) await new Promise((resolve) => response.on("close", resolve));
  for (const chunk of chunks) yield chunk;
}

/** A reader stops at a stream's last event, just before the body ends. Waiting for that saves the next call a handshake. */
async function* chunksOf(response: IncomingMessage): AsyncIterable<Uint8Array> {
  try {
    yield* response.iterator({ destroyOnReturn: false });
  } finally {
    if (!response.resume().complete) setTimeout(() => response.complete || response.destroy(), LINGER_MS).unref();
  }
}
