import type { HttpResponse } from "@skills/http";
import type { Context, Input, Output } from "./dist/types.js";
import { commonFault, failure } from "./faults.js";
import { toHits } from "./hits.js";
import { languageOf } from "./language.js";
import { narrowQuery } from "./narrow-query.js";
import { ShapeChange } from "./providers/reply-shape.js";
import type { Account, Settings } from "./settings.js";

const LIMITS = { timeout: 10_000, maxBytes: 4 * 1024 * 1024 };
/** Asked for on top of those wanted, to take the place of duplicates. */
const SPARE_HITS = 5;
const MOST_HITS = 20;

/** One request to one provider. It never throws an error that would end the ladder, such as `not_found`. */
export async function search(context: Context, account: Account, input: Input, settings: Settings): Promise<Output> {
  const { provider, key, base, note } = account;
  const region = input.region ?? settings.region;
  let query = input.query.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
  if (!provider.takes(query)) {
    query = narrowQuery(query);
    context.degrade(
      "narrowed_query",
      `The query is too long for ${provider.label}, so only its first terms were sent.`,
    );
  }
  const language = settings.language ?? languageOf(query, region);
  const count = Math.min(input.num_results + SPARE_HITS, MOST_HITS);
  const { url, params, ...message } = provider.request({
    query,
    count,
    region,
    language,
    key,
    contact: settings.contact,
  });

  const address = base ? rebase(url, base) : new URL(url);
  for (const [name, value] of Object.entries(params ?? {})) {
    if (value !== undefined) address.searchParams.set(name, String(value));
  }
  const allowHosts = base && [`${base.hostname}:${base.port || (base.protocol === "https:" ? 443 : 80)}`];
  const response = await context.tools.http.request(address, { ...message, ...LIMITS, allowHosts, anyStatus: true });

  const hits = toHits(readReply(account, response)).slice(0, input.num_results);
  if (note) context.degrade(provider.name, note);
  return hits;
}

function readReply(account: Account, response: HttpResponse) {
  const body = jsonOf(response);
  const fault = account.provider.fault(response, Object(body)) ?? commonFault(response);
  if (fault) throw failure(account, fault, response);
  try {
    if (body === undefined) throw new ShapeChange("the reply is not JSON");
    const hits = account.provider.hits(body, new URL(response.url));
    if (hits.length > 0 && !hits.some(({ link }) => URL.canParse(link))) throw new ShapeChange("no link is a full URL");
    return hits;
  } catch (error) {
    throw error instanceof ShapeChange ? failure(account, { kind: "changed", said: error.message }, response) : error;
  }
}

function jsonOf(response: HttpResponse): unknown {
  try {
    return response.json();
  } catch {
    return undefined;
  }
}

/** The endpoint under the user's base URL, which may already end in some or all of the endpoint's path. */
function rebase(endpoint: string, base: URL): URL {
  const { pathname: path } = new URL(endpoint);
  const prefix = base.pathname.replace(/\/+$/, "");
  const starts = path.split("/").map((_, at, parts) => parts.slice(0, at + 1).join("/"));
  const shared = starts.findLast((start) => prefix.endsWith(start))!;
  return Object.assign(new URL(base), { pathname: prefix + path.slice(shared.length) });
}
