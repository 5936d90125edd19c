// The newest runs' summaries are in Redis, so that a list opens no object. An older run can still be read by its id.
import type { RunSummary } from "@skills/core";
import type { Links } from "../links.js";
import { script } from "../redis/script.js";

const FORMAT = 1;
const MOST = 100_000;
const PAGE = 500;

/** A run is named `ID OWNER`, in a sorted set of all runs and in one of its owner's. */
const NAMES = `local all, texts, owners = KEYS[1], KEYS[2], KEYS[3]
  local function ownOf(name) return all .. ":" .. string.match(name, " (.*)") end
  local function forget(name)
    redis.call("ZREM", all, name)
    redis.call("ZREM", ownOf(name), name)
    redis.call("HDEL", texts, name)
  end`;

const put = script(`${NAMES}
  local name, leg = ARGV[1], ARGV[2]
  local stored = redis.call("HGET", texts, name)
  -- A worker that slept through a later leg must not have the last word.
  if stored and string.match(stored, "^%S+") > leg then return end
  redis.call("HSET", texts, name, leg .. " " .. ARGV[3])
  redis.call("ZADD", all, 0, name)
  redis.call("ZADD", ownOf(name), 0, name)
  redis.call("ZADD", owners, "LT", ARGV[5], ARGV[4])
  if redis.call("ZCARD", all) > ${MOST} then forget(redis.call("ZRANGE", all, 0, 0)[1]) end`);
const page = script<[names: string[], texts: string[]]>(
  `${NAMES}
  local names = redis.call("ZRANGE", all .. ARGV[1], ARGV[2], "-", "BYLEX", "REV", "LIMIT", 0, ARGV[3])
  return { names, #names > 0 and redis.call("HMGET", texts, unpack(names)) or {} }`,
  { urgent: true },
);
const drop = script<number>(
  `${NAMES}
  local names = redis.call("ZRANGE", all .. ":" .. ARGV[1], "-", ARGV[2], "BYLEX", "LIMIT", 0, ${PAGE})
  for _, name in ipairs(names) do forget(name) end
  return #names`,
  { urgent: true },
);

/** Each owner who has traces, scored by the time of the oldest. */
export const ownersKey = ({ key }: Links): string => key("traces", "owners");
const keysOf = (links: Links): string[] => [
  links.key("traces", "runs"),
  links.key("traces", "summaries"),
  ownersKey(links),
];

export async function putSummary(links: Links, owner: string, leg: string, run: RunSummary): Promise<void> {
  const text = JSON.stringify({ v: FORMAT, run });
  await links.redis.call((client) => put(client, keysOf(links), `${run.traceId} ${owner}`, leg, text, owner, run.at));
}

/** Newest first, from before a trace id, of one owner or of all. Those of a newer release are passed over. */
export async function* summariesOf(
  links: Links,
  owner: string | undefined,
  before?: string,
): AsyncGenerator<RunSummary> {
  for (let from = before === undefined ? "+" : `(${before}`, size = 100; ; size = PAGE) {
    const [names, texts] = await links.redis.call((client) =>
      page(client, keysOf(links), owner ? `:${owner}` : "", from, size),
    );
    for (const text of texts) {
      const { v, run } = JSON.parse(text.slice(text.indexOf(" ")));
      if (v === FORMAT) yield run;
    }
    if (names.length < size) return;
    from = `(${names.at(-1)}`;
  }
}

/** All of an owner's, or those before a trace id. */
export async function dropSummaries(links: Links, owner: string, before?: string): Promise<void> {
  const end = before === undefined ? "+" : `(${before}`;
  while ((await links.redis.call((client) => drop(client, keysOf(links), owner, end))) === PAGE);
}
