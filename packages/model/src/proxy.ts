import { SkillError } from "@skills/core";
import { EnvHttpProxyAgent, fetch } from "undici";

/** Node 20's fetch ignores the proxy variables. This file is apart so that undici loads only when one is set. */
export function viaProxy(): typeof globalThis.fetch {
  try {
    const dispatcher = new EnvHttpProxyAgent();
    // undici's types describe the same interfaces as Node's, under other declarations.
    return ((url: string, init: object) => fetch(url, { ...init, dispatcher })) as unknown as typeof globalThis.fetch;
  } catch {
    throw new SkillError("model_error", "HTTP_PROXY and HTTPS_PROXY must be URLs, such as http://127.0.0.1:3128.");
  }
}
