import { SkillError } from "@skills/core";
import type { ClientOptions } from "openai";
import { EnvHttpProxyAgent, fetch } from "undici";

/** Node 20's fetch ignores the proxy variables. This file is apart so that undici loads only when one is set. */
export function viaProxy(): ClientOptions {
  try {
    // undici's types describe the same interfaces as Node's, under other declarations.
    return {
      fetch,
      fetchOptions: { dispatcher: new EnvHttpProxyAgent(), redirect: "manual" },
    } as unknown as ClientOptions;
  } catch {
    throw new SkillError("model_error", "HTTP_PROXY and HTTPS_PROXY must be URLs, such as http://127.0.0.1:3128.");
  }
}
