import { SkillError } from "@skills/core";
import { checkCounts } from "@skills/core/internal";
import type { Endpoint, Handler } from "../exchange.js";
import { errorReply, failureOf } from "../failures.js";
import { optionError } from "../guards/options.js";
import { localRunner } from "../runner.js";
import { handlerOf } from "../transport/web.js";
import { health } from "./health.js";
import type { ApiOptions } from "./options.js";
import { findRoute } from "./routes.js";

export type Api = Handler & Required<Pick<Handler, "prepare" | "flush">>;

/** The routes with no guards, for `listen`, or for a handler of your own that `listen` serves. */
export function createApi(options: ApiOptions): Api {
  const { runtime, agent, keepAliveMs = 15_000 } = options ?? {};
  if (typeof runtime?.run !== "function") throw optionError("runtime must be a result of createRuntime.");
  // To ignore it would serve what the host meant to forbid.
  if ("allow" in options) throw optionError("Give allow to createRuntime, whose rule holds for every request.");
  checkCounts({ keepAliveMs });
  const { runner = localRunner(runtime, agent) } = options;
  const api = { ...options, runner, keepAliveMs: Math.min(keepAliveMs, 3_600_000) };
  const basePath = readBasePath(options.basePath ?? "");
  const publicUrl = options.publicUrl === undefined ? undefined : readPublicUrl(options.publicUrl);
  const healthPaths = [`${basePath}/health`, `${basePath}/health/`];

  const endpoint: Endpoint = {
    async answer(incoming, body, { caller, onError }) {
      try {
        const { route, subject } = findRoute(incoming.url.pathname, basePath);
        const action = route.get(incoming.method);
        const root = publicUrl ?? incoming.mountPath + basePath;
        if (action) return await action({ api, incoming, body, subject, root, caller, onError });
        const allow = [...route.keys()].join(", ");
        return errorReply(new SkillError("method_not_allowed", `This path takes only ${allow}.`), {}, { allow });
      } catch (thrown) {
        return errorReply(failureOf(thrown, onError, incoming.signal));
      }
    },
    answerOpenly: ({ method, url }, onError) =>
      healthPaths.includes(url.pathname) && ["GET", "HEAD"].includes(method) ? health({ api, onError }) : undefined,
  };
  return Object.assign(handlerOf(endpoint), { prepare: async () => runner.prepare?.(), flush: () => runtime.flush() });
}

function readBasePath(path: string): string {
  if (typeof path === "string" && /^(\/[^/?#\\]+)*\/?$/.test(path)) {
    return new URL(`http://localhost${path}`).pathname.replace(/\/$/, "");
  }
  throw optionError(`basePath is ${JSON.stringify(path)}, but must be a path such as /api/skills.`);
}

function readPublicUrl(given: string): string {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/$/, "");
  throw optionError("publicUrl must be a URL with no password or query, such as https://example.com/skills.");
}
