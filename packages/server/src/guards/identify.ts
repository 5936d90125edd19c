import { createHash, timingSafeEqual } from "node:crypto";
import { type Caller, SkillError } from "@skills/core";
import { callerId, messageOf } from "@skills/core/internal";
import type { Incoming } from "../exchange.js";
import type { Authenticate } from "./options.js";

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Digests are compared, so that the time taken shows neither the token's content nor its length. */
export function createTokenCheck(token: string): (incoming: Incoming) => void {
  const expected = digest(token);
  return (incoming) => {
    const [, given = ""] = /^Bearer +(\S+)$/i.exec(incoming.header("authorization") ?? "") ?? [];
    if (timingSafeEqual(digest(given), expected)) return;
    const message = given ? "The token is wrong." : "Send the header Authorization: Bearer TOKEN.";
    throw new SkillError("unauthenticated", message);
  };
}

/** A proxy on this machine would open a loopback server to all who reach the proxy. */
export function refuseProxied(incoming: Incoming): void {
  if (!["forwarded", "x-forwarded-for", "x-real-ip"].some((name) => incoming.header(name) !== undefined)) return;
  const fix = "Set AGENT_SKILLS_TOKEN, or give it an authenticate hook.";
  throw new SkillError("forbidden_host", `This request came through a proxy, and the server has no token. ${fix}`);
}

export async function identify(authenticate: Authenticate, incoming: Incoming): Promise<Caller> {
  const { signal } = incoming;
  signal.throwIfAborted();
  let giveUp!: () => void;
  // A hook that never answers must not hold the request once its client has left, or hold up a shutdown.
  const over = new Promise<never>((_, reject) =>
    signal.addEventListener("abort", (giveUp = () => reject(signal.reason))),
  );
  try {
    const caller = await Promise.race([authenticate(incoming.toRequest()), over]);
    // `callerId` throws for `true`, or an object with no id, which would make all clients one caller.
    if (caller && callerId(caller)) return caller;
  } catch (cause) {
    // Not a SkillError, so that the hook's own words reach only the log.
    throw new Error(`authenticate failed: ${messageOf(cause)}`, { cause });
  } finally {
    signal.removeEventListener("abort", giveUp);
  }
  throw new SkillError("unauthenticated", "The request's credentials are missing or wrong.");
}
