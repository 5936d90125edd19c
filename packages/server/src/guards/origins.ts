import { SkillError } from "@skills/core";
import { clip } from "@skills/core/internal";
import type { Incoming, Reply } from "../exchange.js";
import { checkTexts, optionError } from "./options.js";

const EXPOSED = "location, retry-after, www-authenticate, preference-applied, mcp-session-id, mcp-protocol-version";

export function readOrigins(allowedOrigins: unknown): Set<string> {
  checkTexts("allowedOrigins", allowedOrigins);
  return new Set(
    allowedOrigins.map((entry) => {
      const url = URL.parse(entry);
      // Not `url.origin`, which is "null" for a browser extension's.
      const origin = url?.host && `${url.protocol}//${url.host}`;
      if (origin && !entry.includes("*") && url.href.replace(/\/$/, "") === origin) return origin;
      throw optionError(`The allowed origin "${entry}" must be a scheme and a host, such as https://app.example.com.`);
    }),
  );
}

/** The CORS headers for a page of an allowed origin, and none for the server's own pages or a client that is no browser. */
export function checkOrigin(incoming: Incoming, host: string, allowed: Set<string>): Reply["headers"] | undefined {
  const origin = incoming.header("origin");
  if (origin === undefined) {
    // Following a link sends no Origin, and does no harm.
    if (["GET", "HEAD"].includes(incoming.method) || incoming.header("sec-fetch-site") !== "cross-site") return;
  } else if (allowed.has(origin)) {
    return {
      "access-control-allow-origin": origin,
      "access-control-allow-credentials": "true",
      "access-control-expose-headers": EXPOSED,
    };
  } else {
    // A proxy may have ended TLS, so the scheme is the page's to say.
    const url = URL.parse(origin);
    if (url?.host && URL.parse(`${url.protocol}//${host}`)?.origin === origin) return;
  }
  const fix = "If it is yours, add it to allowedOrigins (allowed_origins in the settings).";
  const page = clip(origin ?? "another site", 100);
  throw new SkillError("forbidden_origin", `A page from ${page} may not call this server. ${fix}`);
}

/** A browser asks this with no credentials, so it is answered before they are checked. */
export function preflight(incoming: Incoming): Reply | undefined {
  if (incoming.method !== "OPTIONS" || !incoming.header("access-control-request-method")) return undefined;
  const headers = {
    "access-control-allow-methods": "GET, POST, DELETE",
    "access-control-allow-headers": incoming.header("access-control-request-headers") ?? "",
    "access-control-max-age": "600",
  };
  return { status: 204, headers };
}
