import { type Caller, SkillError } from "@skills/core";
import { callerId } from "@skills/core/internal";
import type { Endpoint, Incoming, Reply } from "../exchange.js";
import { errorReply, failureOf, tooLarge } from "../failures.js";
import { createHostCheck, isLoopback, readHosts } from "./hosts.js";
import { createTokenCheck, identify, refuseProxied } from "./identify.js";
import { checkCredentials, type GuardOptions } from "./options.js";
import { checkOrigin, preflight, readOrigins } from "./origins.js";
import { Places } from "./places.js";

/** Serves one request, and never rejects. `send` resolves when the client has the whole reply, or has left. */
export type Guarded = (incoming: Incoming, send: (reply: Reply) => Promise<void>) => Promise<void>;

export interface Placement {
  /** Why other machines can reach the server, if they can. */
  exposure?: string;
  closing?: AbortSignal;
}

/** Every check that stands between a client and an endpoint, the cheapest first. The body is read last. */
export function createGuard(endpoint: Endpoint, options: GuardOptions, { exposure, closing }: Placement): Guarded {
  const { authenticate, maxBodyBytes = 4 * 2 ** 20 } = options;
  const hosts = readHosts(options.allowedHosts ?? []);
  const origins = readOrigins(options.allowedOrigins ?? []);
  const outside = hosts.find((name) => !isLoopback(name));
  const token = checkCredentials(options, exposure ?? (outside && `The server answers to ${outside}`));
  const checkHost = createHostCheck(hosts, Boolean(token ?? authenticate));
  const checkClient = token ? createTokenCheck(token) : authenticate ? undefined : refuseProxied;
  const places = new Places(options.maxConcurrent, options.maxPerCaller);
  const onError = quietly(options.onError);

  return async (incoming, send) => {
    let cors: Reply["headers"] | undefined;
    let holder: { id: string | undefined } | undefined;

    async function answer(): Promise<Reply> {
      const host = incoming.header("host") ?? incoming.url.host;
      checkHost(host);
      cors = checkOrigin(incoming, host, origins);
      if (closing?.aborted) throw new SkillError("shutting_down", "The server is shutting down.", { retryable: true });
      const open = (cors && preflight(incoming)) ?? endpoint.answerOpenly?.(incoming, onError);
      if (open) return open;

      checkClient?.(incoming);
      const caller: Caller | undefined = authenticate && (await identify(authenticate, incoming));
      if (Number(incoming.header("content-length")) > maxBodyBytes) throw tooLarge(maxBodyBytes);
      const id = callerId(caller);
      places.take(id);
      holder = { id };
      return endpoint.answer(incoming, await incoming.read(maxBodyBytes), { caller, closing, onError });
    }

    const reply = await answer().catch((thrown) => errorReply(failureOf(thrown, onError, incoming.signal)));
    const { headers } = reply;
    Object.assign(headers, cors);
    headers["x-content-type-options"] ??= "nosniff";
    if (origins.size > 0) headers.vary = headers.vary ? `${headers.vary}, Origin` : "Origin";
    await send(reply).catch(onError);
    if (reply.work) await reply.work.catch(onError);
    if (holder) places.release(holder.id);
  };
}

/** A logger that fails has nobody left to tell, and must not end the process. */
export function quietly(onError: GuardOptions["onError"]): (error: unknown) => void {
  return (error) => void (async () => onError?.(error))().catch(() => {});
}
