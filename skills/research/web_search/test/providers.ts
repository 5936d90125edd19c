// The five services on one loopback server. Each checks a request as the real one does, and fails in its own way.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, vi } from "vitest";

export const NAMES = ["serper", "brave", "tavily", "searxng", "wikipedia"] as const;
export type Name = (typeof NAMES)[number];
export const KEY = "k3y-of-the-test";

export interface Seen {
  provider: Name;
  /** Such as `GET /search`, below the provider's base. */
  route: string;
  headers: IncomingHttpHeaders;
  /** From the query string or the JSON body. */
  fields: Record<string, unknown>;
}
export type Reply = [status: number, body: unknown, headers?: Record<string, string>];
export type Page = [title: string, link: string, snippet?: string];

const TEA: Page[] = [
  ["Green tea", "https://tea.example/green", "Leaves that are <b>not</b> oxidised &amp; stay green."],
  ["绿茶", "https://tea.example/zh", "不发酵的茶。"],
];

export const bodyOf: Record<Name, (pages: Page[]) => object> = {
  serper: (pages) => ({
    organic: pages.map(([title, link, snippet]) => ({ title, link, snippet, date: "Mar 3, 2026" })),
  }),
  brave(pages) {
    const results = pages.map(([title, url, description]) => ({
      title,
      url,
      description,
      page_age: "2026-03-03T09:00:00",
    }));
    return { type: "search", query: {}, web: pages.length > 0 ? { type: "search", results } : undefined };
  },
  tavily: (pages) => ({ results: pages.map(([title, url, content]) => ({ title, url, content, score: 0.5 })) }),
  searxng: (pages) => ({
    results: pages.map(([title, url, content]) => ({ title, url, content, publishedDate: null })),
    unresponsive_engines: [],
  }),
  wikipedia: (pages) => ({ query: { search: pages.map(([title, , snippet]) => ({ ns: 0, title, snippet })) } }),
};

const ROUTES: Record<Name, string> = {
  serper: "POST /search",
  brave: "GET /res/v1/web/search",
  tavily: "POST /search",
  searxng: "GET /search",
  wikipedia: "GET /w/api.php",
};

const refusalOf: Record<Name, (seen: Seen) => Reply | false> = {
  serper: ({ headers }) => headers["x-api-key"] !== KEY && [403, { message: "Unauthorized.", statusCode: 403 }],
  brave({ headers, fields: { q, count, search_lang = "en" } }) {
    if (headers["x-subscription-token"] !== KEY) {
      return [
        422,
        { error: { code: "SUBSCRIPTION_TOKEN_INVALID", detail: `No such token: ${headers["x-subscription-token"]}` } },
      ];
    }
    const isTooMuch = String(q).length > 400 || String(q).split(" ").length > 50 || Number(count) > 20;
    const isKnown = ["en", "de", "zh-hans", "zh-hant", "jp", "pt-br"].includes(String(search_lang));
    return (isTooMuch || !isKnown) && [422, { error: { code: "VALIDATION", detail: "Unable to validate request" } }];
  },
  tavily({ headers, fields }) {
    if (headers.authorization !== `Bearer ${KEY}`) return [401, { detail: { error: "Unauthorized" } }];
    return String(fields.query).length > 400 && [400, { detail: { error: "Query is too long." } }];
  },
  searxng: ({ fields }) => fields.format !== "json" && [200, "<html>"],
  wikipedia: ({ fields }) =>
    String(fields.srsearch).length > 300 && [200, { error: { code: "cirrussearch-query-too-long", info: "Too long" } }],
};

export const seen: Seen[] = [];
/** What each provider answers to a request that it accepts. */
export const answer = Object.fromEntries(NAMES.map((name) => [name, vi.fn<() => Reply>()])) as Record<
  Name,
  ReturnType<typeof vi.fn<() => Reply>>
>;

const server = createServer(async (request, response) => {
  const url = new URL(request.url!, "http://localhost");
  const [, provider, ...path] = url.pathname.split("/") as [string, Name, ...string[]];
  const fields = request.method === "POST" ? JSON.parse(await text(request)) : Object.fromEntries(url.searchParams);
  const one = { provider, route: `${request.method} /${path.join("/")}`, headers: request.headers, fields };
  seen.push(one);
  const [status, body, headers]: Reply =
    one.route === ROUTES[provider] ? refusalOf[provider](one) || answer[provider]() : [404, "Not found"];
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

beforeEach(() => {
  seen.length = 0;
  for (const name of NAMES) {
    answer[name].mockReset().mockReturnValue([200, bodyOf[name](TEA)]);
    // Whatever a test sets up, no request can reach a real provider, or carry a developer's own key.
    vi.stubEnv(`${name.toUpperCase()}_API_KEY`, "");
    vi.stubEnv(`${name.toUpperCase()}_URL`, name === "searxng" ? "" : `${origin}/${name}`);
  }
});
afterAll(() => void server.close());

/** The settings that turn these providers on. Wikipedia needs none. */
export function settingsFor(...names: Name[]): Record<string, string> {
  const entries = names
    .filter((name) => name !== "wikipedia")
    .map((name) => (name === "searxng" ? ["searxng_url", `${origin}/searxng`] : [`${name}_api_key`, KEY]));
  return Object.fromEntries(entries);
}
