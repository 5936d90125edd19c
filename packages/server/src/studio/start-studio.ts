import { randomBytes } from "node:crypto";
import { createApi } from "../api/create-api.js";
import { type Endpoint, jsonReply, type Reply } from "../exchange.js";
import { listen, type Listening } from "../listen.js";
import { endpointOf, handlerOf } from "../transport/web.js";
import type { StudioOptions } from "./options.js";
import FILES from "./page.generated.js";
import { createReports } from "./reports.js";

export interface Studio extends Listening {
  /** The address to open. It holds the key, so it is as secret as the traces are. */
  link: string;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy allowed, the browser itself refuses innerHTML and its kin.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const PAGE_HEADERS = {
  "content-security-policy": POLICY,
  "x-frame-options": "DENY",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/**
 * Serves the studio on loopback. Any user of this machine can reach that, so all but the page's own files need a key
 * that is new at each start. It travels in a header, because a cookie would go to every other local port too.
 */
export async function startStudio(options: StudioOptions): Promise<Studio> {
  const { runtime, agent, port, maxBodyBytes, drainMs, onError } = options;
  const api = createApi({ runtime, agent, basePath: "/api" });
  const work = endpointOf(api);
  const reports = createReports(options);

  const endpoint: Endpoint = {
    answerOpenly: ({ method, url }) =>
      ["GET", "HEAD"].includes(method) && Object.hasOwn(FILES, url.pathname) ? fileReply(url.pathname) : undefined,
    async answer(incoming, body, context) {
      const report = incoming.method === "GET" && reports.get(incoming.url.pathname);
      if (!report) return work.answer(incoming, body, context);
      return jsonReply(200, await report(Object.fromEntries(incoming.url.searchParams)));
    },
  };
  const token = randomBytes(24).toString("base64url");
  const handler = Object.assign(handlerOf(endpoint), { flush: api.flush });
  const server = await listen(handler, { port, token, maxBodyBytes, drainMs, onError });
  // A fragment is sent to no server, and appears in no Referer.
  return { ...server, link: `${server.url}/#key=${token}` };
}

async function fileReply(path: string): Promise<Reply> {
  const { type, text } = FILES[path]!;
  return { status: 200, body: text, headers: { "content-type": `${type}; charset=utf-8`, ...PAGE_HEADERS } };
}
