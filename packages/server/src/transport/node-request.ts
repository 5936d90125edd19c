import type { IncomingMessage, ServerResponse } from "node:http";
import { SkillError } from "@skills/core";
import type { Incoming } from "../exchange.js";
import { tooLarge } from "../failures.js";

/** Express adds these: the path that a router matched, and the body if a parser has read it. */
export type NodeRequest = IncomingMessage & { baseUrl?: string; body?: unknown };

const EMPTY = new Uint8Array();

/**
 * Undefined if the request's target is no URL, or it names two hosts, of which a proxy may have believed the other.
 * `invite` tells a client that sent `Expect` to send its body now.
 */
export function fromNode(request: NodeRequest, signal: AbortSignal, invite?: ServerResponse): Incoming | undefined {
  const { method = "GET", url: target = "/", headers } = request;
  // Joined, not resolved, so that a path such as //example.com cannot name the host.
  const url = URL.parse(target.startsWith("/") ? `http://localhost${target}` : target);
  if (!url || ["TRACE", "TRACK"].includes(method)) return undefined;
  const [, second] = request.rawHeaders.filter((name, at) => at % 2 === 0 && /^host$/i.test(name));
  if (second || (!target.startsWith("/") && URL.parse(`${url.protocol}//${headers.host}`)?.host !== url.host)) return;
  const header = (name: string): string | undefined => headers[name]?.toString();
  return {
    method,
    url,
    mountPath: request.baseUrl ?? "",
    signal,
    header: (name) => header(name) ?? (name === "host" ? "" : undefined),
    async read(maxBytes) {
      if (!hasBody(request)) return EMPTY;
      if (request.readableEnded) return parsedBody(request, maxBytes);
      signal.throwIfAborted();
      invite?.writeContinue();
      return readBody(request, maxBytes);
    },
    toRequest(body) {
      const pairs = Object.keys(headers).map((name) => [name, header(name)!]);
      const sent = body?.length && !["GET", "HEAD"].includes(method) ? body : undefined;
      const own = `http://${headers.host}${url.pathname}${url.search}`;
      const made = new Request(own, { method, headers: pairs, body: sent, signal });
      // A Request follows a signal only while something else holds the Request, which a handler need not do.
      return Object.defineProperty(made, "signal", { value: signal });
    },
  };
}

export function hasBody({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] !== undefined || Number(headers["content-length"]) > 0;
}

function parsedBody({ body = EMPTY }: NodeRequest, maxBytes: number): Uint8Array {
  const bytes = body instanceof Uint8Array ? body : Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
  if (bytes.length > maxBytes) throw tooLarge(maxBytes);
  return bytes;
}

function readBody(request: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    function collect(chunk: Buffer): void {
      if ((size += chunk.length) <= maxBytes) return void chunks.push(chunk);
      request.off("data", collect).pause();
      chunks.length = 0;
      reject(tooLarge(maxBytes));
    }
    request.on("data", collect);
    request.on("end", () => resolve(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)));
    request.on("close", () => request.readableEnded || reject(new SkillError("cancelled", "The body was cut short.")));
  });
}
