import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { SkillError } from "@skills/core";
import { checkCounts, LONGEST_DELAY } from "@skills/core/internal";
import type { Handler } from "./exchange.js";
import { createGuard, quietly } from "./guards/guard.js";
import { hostnameOf, isLoopback, readHosts } from "./guards/hosts.js";
import { type GuardOptions, optionError } from "./guards/options.js";
import { serveNode, STALL_MS } from "./transport/node.js";
import { endpointOf } from "./transport/web.js";

export interface ListenOptions extends GuardOptions {
  /** Default: 127.0.0.1. Any address but loopback needs a token or `authenticate`. */
  host?: string;
  /** Default: any that is free. */
  port?: number;
  /** How long `close` lets the requests in hand go on. Default: 20,000. */
  drainMs?: number;
  /** How long a client may take to send a request, or go without reading its reply. Default: 30,000. */
  clientTimeoutMs?: number;
}

export interface Listening {
  /** With no slash at its end. */
  url: string;
  /**
   * Takes no more requests, waits for those in hand, cancels any that pass the deadline, and flushes the handler.
   * A second call with a shorter `drainMs` brings the deadline forward.
   */
  close(options?: { drainMs?: number }): Promise<{ cancelled: number }>;
}

/** Longer than the 60 s of common load balancers, so that none reuses a connection just as it closes. */
const KEEP_ALIVE_MS = 75_000;
/** For cancelled runs to clean up and tell their clients. */
const GRACE_MS = 5000;
const LOOPBACK_OF = new Map([
  ["0.0.0.0", "127.0.0.1"],
  ["[::]", "[::1]"],
]);

/** Serves a handler on node:http, behind the guards. */
export async function listen(handler: Handler, options: ListenOptions = {}): Promise<Listening> {
  const { host = "127.0.0.1", port = 0, drainMs = 20_000, clientTimeoutMs = STALL_MS } = options;
  const name = checkAddress(host, port);
  checkCounts({ clientTimeoutMs, drainMs: drainMs === 0 ? undefined : drainMs });
  const stallMs = Math.min(clientTimeoutMs, LONGEST_DELAY);
  const shutdown = new AbortController();
  const closing = shutdown.signal;
  setMaxListeners(0, closing);
  const exposure = isLoopback(name) ? undefined : `Other machines can reach a server on ${host}`;
  const allowedHosts = [...readHosts(options.allowedHosts ?? []), name];
  const guarded = createGuard(endpointOf(handler), { ...options, allowedHosts }, { exposure, closing });
  const onError = quietly(options.onError);

  const inHand = new Set<AbortController>();
  let onIdle: (() => void) | undefined;
  async function serve(request: IncomingMessage, response: ServerResponse, waiting?: boolean): Promise<void> {
    const cancel = new AbortController();
    inHand.add(cancel);
    await serveNode(guarded, request, response, { cancel, stallMs, closing, waiting });
    inHand.delete(cancel);
    if (inHand.size === 0) onIdle?.();
  }
  const server = createServer({
    requestTimeout: stallMs,
    headersTimeout: stallMs,
    connectionsCheckingInterval: Math.min(stallMs, 1000),
    keepAliveTimeout: KEEP_ALIVE_MS,
    // So that the run of a client whose machine vanished is cancelled too.
    keepAlive: true,
    keepAliveInitialDelay: STALL_MS,
  });
  server.on("request", serve).on("checkContinue", (request, response) => serve(request, response, true));

  // What it prepares is made on first use otherwise, so a failure need not stop the server.
  await handler.prepare?.().catch(onError);
  await once(server.listen(port, name.replace(/^\[|\]$/g, "")), "listening").catch((cause) => {
    const fix = cause.code === "EADDRNOTAVAIL" || cause.syscall === "getaddrinfo" ? "host" : "port";
    const why = cause.code === "EADDRINUSE" ? "it is in use" : cause.code;
    throw new SkillError("cannot_listen", `Cannot listen on ${name}:${port}: ${why}. Choose another ${fix}.`, {
      cause,
    });
  });
  server.on("error", onError);

  let closed: Promise<{ cancelled: number }> | undefined;
  let cancelled = 0;
  const timers: NodeJS.Timeout[] = [];
  function cancelAll(): void {
    const reason = new SkillError("shutting_down", "The server shut down before this request was finished.");
    cancelled ||= inHand.size;
    for (const cancel of inHand) cancel.abort(reason);
    timers.push(setTimeout(() => onIdle?.(), GRACE_MS));
  }
  async function drain(): Promise<{ cancelled: number }> {
    shutdown.abort();
    const stopped = once(server.close(), "close");
    if (inHand.size > 0) await new Promise<void>((resolve) => (onIdle = resolve));
    server.closeAllConnections();
    await stopped;
    await handler.flush?.();
    return { cancelled };
  }
  return {
    url: `http://${LOOPBACK_OF.get(name) ?? name}:${(server.address() as AddressInfo).port}`,
    close({ drainMs: ms = drainMs } = {}) {
      timers.push(setTimeout(cancelAll, Math.min(ms, LONGEST_DELAY)));
      return (closed ??= drain()).finally(() => timers.forEach(clearTimeout));
    },
  };
}

function checkAddress(host: string, port: number): string {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw optionError(`port is ${JSON.stringify(port)}, but must be a whole number from 0 to 65535.`);
  }
  const name = typeof host === "string" && !/^([^:]*|\[.*\]):\d*$/.test(host) && hostnameOf(host);
  if (name) return name;
  throw optionError(`host is ${JSON.stringify(host)}, but must be an address with no port, such as 0.0.0.0 or ::1.`);
}
