import { unescape } from "node:querystring";
import { SkillError } from "@skills/core";
import { describe, upstreamError } from "./errors.js";
import type { RequestOptions } from "./types.js";

/** Any other header may be a credential, such as `X-API-Key`, so only these follow a redirect to another origin. */
const PORTABLE_HEADERS = new Set(["accept", "accept-encoding", "accept-language", "user-agent"]);
const DEFAULT_HEADERS = {
  accept: "*/*",
  "accept-encoding": "gzip, deflate, br",
  "user-agent": "Mozilla/5.0 (compatible; agent-skills)",
};

/** One request of a redirect chain. Its URL holds no credentials. */
export interface Hop {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

export function firstHop(address: string | URL, request: RequestOptions): Hop {
  const url = parseWebUrl(String(address));
  if (!url) {
    const shown = JSON.stringify(String(address).slice(0, 100));
    throw new SkillError("invalid_input", `${shown} is not a web address. Give a full URL, with http:// or https://.`);
  }
  const headers: Hop["headers"] = { ...DEFAULT_HEADERS };
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64")}`;
  }
  if (request.json !== undefined) headers["content-type"] = "application/json";
  for (const [name, value] of Object.entries(request.headers ?? {})) headers[name.toLowerCase()] = value;

  const body = request.json === undefined ? request.body : JSON.stringify(request.json);
  const method = request.method?.toUpperCase() ?? (body === undefined ? "GET" : "POST");
  return { url: withoutCredentials(url), method, headers, body };
}

export function isRedirect(status: number): boolean {
  return [301, 302, 303, 307, 308].includes(status);
}

export function nextHop(hop: Hop, status: number, location: string): Hop {
  // Headers arrive as Latin-1, but servers write the raw characters of a path in UTF-8.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const url = parseWebUrl(escaped, hop.url);
  if (!url) {
    const message = `${describe(hop.url)} redirects to something that is not a web address. Try another link.`;
    throw new SkillError("permission_denied", message, { details: { status } });
  }

  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  const body = becomesGet ? undefined : hop.body;
  const isSameOrigin = url.origin === hop.url.origin;
  if (body !== undefined && !isSameOrigin) {
    throw upstreamError(
      hop.url,
      `redirects the request's body to ${url.origin}. If you trust that, send it there.`,
      status,
    );
  }
  const follows = (name: string) =>
    isSameOrigin ? !(becomesGet && name.startsWith("content-")) : PORTABLE_HEADERS.has(name);
  const headers = Object.fromEntries(Object.entries(hop.headers).filter(([name]) => follows(name)));
  return { url: withoutCredentials(url), method: becomesGet ? "GET" : hop.method, headers, body };
}

function parseWebUrl(text: string, base?: URL): URL | undefined {
  const url = URL.parse(text, base?.href);
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function withoutCredentials(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}
