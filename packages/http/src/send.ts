import request from "undici/lib/api/api-request.js";
import { connect } from "./connect.js";
import { cancellation, connectionError, statusError, timeoutError, upstreamError } from "./errors.js";
import { Guard } from "./guard.js";
import { firstHop, type Hop, isRedirect, nextHop } from "./hop.js";
import { type Limits, limitsOf } from "./limits.js";
import { readResponse } from "./response.js";
import type { HttpOptions, HttpResponse, RequestOptions } from "./types.js";

interface Rules extends Limits {
  guard: Guard;
  anyStatus: boolean;
  signal: AbortSignal;
}

/** Runs one request under its deadline and its signals. */
export async function send(
  url: string | URL,
  options: RequestOptions,
  client: HttpOptions,
  callSignal?: AbortSignal,
): Promise<HttpResponse> {
  const hop = firstHop(url, options);
  const limits = limitsOf(client, options);
  const guard = new Guard(client, options);

  const stop = new AbortController();
  const signals = [callSignal, options.signal].filter((signal) => signal !== undefined);
  const signal = AbortSignal.any([stop.signal, ...signals]);
  const timer = setTimeout(() => stop.abort(timeoutError(hop.url, limits.timeout)), limits.timeout);
  try {
    // A DNS lookup cannot be aborted, so the signal also ends the wait for one.
    return await untilAborted(signal, () => follow(hop, { ...limits, guard, signal, anyStatus: !!options.anyStatus }));
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

function untilAborted<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(cancellation(signal.reason));
    if (signal.aborted) return abort();
    signal.addEventListener("abort", abort, { once: true });
    work().then(resolve, reject);
  });
}

async function follow(first: Hop, rules: Rules): Promise<HttpResponse> {
  let hop = first;
  for (let redirects = 0; ; redirects++) {
    const outcome = await exchange(hop, rules).catch((error) => Promise.reject(connectionError(hop.url, error)));
    if (!("location" in outcome)) return outcome;
    if (redirects === rules.maxRedirects) {
      const fault = `redirects more than ${redirects} times. Give the final address, or raise maxRedirects.`;
      throw upstreamError(first.url, fault, outcome.status);
    }
    hop = nextHop(hop, outcome.status, outcome.location);
  }
}

async function exchange(hop: Hop, rules: Rules): Promise<HttpResponse | { status: number; location: string }> {
  const { url, ...message } = hop;
  const dispatcher = await connect(url, rules.guard, rules.signal);
  try {
    const target = { origin: url.origin, path: url.pathname + url.search };
    // undici writes this hop's `host` into the headers that it is given.
    const headers = { ...message.headers };
    const reply = await request.call(dispatcher, { ...target, ...message, headers, signal: rules.signal });
    const status = reply.statusCode;
    const [location] = [reply.headers.location].flat();
    if (isRedirect(status) && location) return { status, location };
    if (status >= 300 && !rules.anyStatus) throw statusError(url, status);
    return await readResponse(url, reply, rules.maxBytes);
  } finally {
    await dispatcher.destroy();
  }
}
