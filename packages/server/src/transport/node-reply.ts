import type { IncomingMessage, ServerResponse } from "node:http";
import type { Reply } from "../exchange.js";
import { hasBody } from "./node-request.js";

const LINGER_MS = 1000;
const LINGER_BYTES = 8 * 2 ** 20;

/** Starts to write. The response's `close` event says when it is over. A client that reads nothing for `stallMs` is cut off. */
export async function writeReply(response: ServerResponse, reply: Reply, stallMs: number): Promise<void> {
  const { status, headers, body } = reply;
  const { req: request } = response;
  const streamed = body instanceof ReadableStream;
  if (streamed && request.method !== "HEAD" && !response.destroyed) {
    response.writeHead(status, headers).flushHeaders();
    await writeStream(response, body, stallMs);
    response.end();
  } else if (streamed) {
    response.writeHead(status, headers).end();
    await body.cancel();
  } else {
    const unread = hasBody(request) && !request.complete;
    if (body !== undefined) headers["content-length"] = String(Buffer.byteLength(body));
    if (unread) headers.connection = "close";
    response.writeHead(status, headers);
    if (!unread) response.end(body);
    else {
      response.write(body ?? "");
      linger(request, response);
    }
  }
  if (!response.writableFinished && response.writableLength > 0) response.setTimeout(stallMs, () => response.destroy());
}

async function writeStream(response: ServerResponse, body: ReadableStream<Uint8Array>, stallMs: number): Promise<void> {
  const reader = body.getReader();
  let wake: (() => void) | undefined;
  let stalled: NodeJS.Timeout | undefined;
  response.on("drain", () => wake?.());
  response.on("close", () => {
    wake?.();
    reader.cancel().catch(() => {});
  });
  for (let next = await reader.read(); !next.done && !response.destroyed; next = await reader.read()) {
    // In pieces, so that a slow client which still reads is not taken for one that has stopped.
    for (let at = 0; at < next.value.length && !response.destroyed; at += 2 ** 16) {
      if (response.write(next.value.subarray(at, at + 2 ** 16))) continue;
      stalled = setTimeout(() => response.destroy(), stallMs);
      await new Promise<void>((resolve) => (wake = resolve));
      clearTimeout(stalled);
    }
  }
}

/**
 * Closing on a client that is still sending resets the connection, and it may never read the refusal.
 * So a little more is read and thrown away first, as nginx does.
 */
function linger(request: IncomingMessage, response: ServerResponse): void {
  let discarded = 0;
  const timer = setTimeout(() => response.end(), LINGER_MS);
  response.on("close", () => clearTimeout(timer));
  request.on("data", (chunk: Buffer) => (discarded += chunk.length) > LINGER_BYTES && request.pause());
  request.on("end", () => response.end()).resume();
}
