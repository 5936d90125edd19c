import { SkillError } from "@skills/core";
import { EnvHttpProxyAgent, fetch } from "undici";
import type { Transport } from "./openai-client.js";

/** Node 20's fetch ignores the proxy variables. This file is apart so that undici loads only when one is set. */
export function viaProxy(): Transport {
  try {
    // undici's types describe the same interfaces as Node's, under other declarations.
    return {
      fetch,
      fetchOptions: { dispatcher: new EnvHttpProxyAgent(), redirect: "manual" },
    } as unknown as Transport;
  } catch {
    throw new SkillError("model_error", "HTTP_PROXY and HTTPS_PROXY must be URLs, such as http://127.0.0.1:3128.");
  }
}
