// A run is a hash and a list, its log. It is `queued`, `running` on the worker whose token it holds, or `ended`.
// Every change is one script, and each is safe to send again.
import { sha256 } from "@skills/core/internal";
import { ownerOf } from "@skills/queue/internal";
import { workersKey } from "../bull/presence.js";
import { FORMAT, queueOn } from "../bull/tickets.js";
import type { Links } from "../links.js";
import type { Patience } from "../redis/connection.js";
import { NOW, script } from "../redis/script.js";

export const RUNS = "runs";
/** How long a run may wait for its end. It bounds what a runner leaves when it dies while handing one in. */
export const LIFE: number = 30 * 24 * 3_600_000;

export interface Address {
  id: string;
  caller?: string;
}

/** One worker's hold on a run, until another opens it. */
export interface Hold extends Address {
  token: string;
  patience: Patience;
}

export const nameOf = ({ id, caller }: Address): string => `${ownerOf(caller)}-${id}`;
export const runKey = ({ key }: Links, address: Address): string => key("run", nameOf(address));
export const expiringKey = ({ key }: Links): string => key("expiring");

function keysOf(links: Links, address: Address): string[] {
  return [runKey(links, address), `${runKey(links, address)}:log`, expiringKey(links), workersKey(links, RUNS)];
}

const NAMES = `local run, log, expiring, workers = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
  local function field(name) return redis.call("HGET", run, name) end`;
const HELD = `${NAMES} if field("token") ~= ARGV[1] then return 0 end`;
const END = `local function finish(name, outcome, keep)
    ${NOW}
    local listener, alias = field("listener"), field("alias")
    redis.call("HSET", run, "state", "ended", "outcome", outcome)
    redis.call("HDEL", run, "call", "token", "worker", "listener")
    redis.call("DEL", log, run .. ":declined")
    redis.call("PEXPIRE", run, keep)
    if alias then redis.call("PEXPIRE", alias, keep) end
    redis.call("ZADD", expiring, "XX", now + keep, name)
    if listener then redis.call("PUBLISH", listener, name .. " end " .. outcome) end
  end`;

const accept = script<[id: string, digest: string, state: string] | null>(`
  local run, waiting, alias, id = KEYS[1], KEYS[2], KEYS[3], ARGV[1]
  local first = redis.call("HMGET", alias and redis.call("GET", alias) or run, "id", "digest", "state")
  if first[1] then return first end
  if redis.call("LLEN", waiting) >= tonumber(ARGV[6]) then return false end
  redis.call("HSET", run, "v", ${FORMAT}, "id", id, "digest", ARGV[2], "call", ARGV[3], "kind", ARGV[5], "state", "queued")
  redis.call("PEXPIRE", run, ${LIFE})
  if ARGV[4] ~= "" then redis.call("HSET", run, "listener", ARGV[4]) end
  if alias then
    redis.call("HSET", run, "alias", alias)
    redis.call("SET", alias, run, "PX", ${LIFE})
  end
  return { id, ARGV[2], "queued" }`);

export interface NewRun {
  kind: string;
  call: string;
  /** Tells a repeat of this run from another under the same name. */
  digest: string;
  listener?: string;
  alias?: string;
}

/** Gives the run that is stored under this id or this alias, which is this one if there was none and there is room. */
export async function acceptRun(
  links: Links,
  address: Address,
  { kind, digest, call, listener = "", alias }: NewRun,
): Promise<{ id: string; digest: string; state: string } | undefined> {
  const aliasKey =
    alias === undefined ? [] : links.key("alias", nameOf({ ...address, id: sha256(alias).slice(0, 32) }));
  const most = Math.min(links.settings.maxQueued, Number.MAX_SAFE_INTEGER);
  const stored = await links.redis.call((client) => {
    const keys = [runKey(links, address), queueOn(client, links, RUNS).toKey("wait"), aliasKey].flat();
    return accept(client, keys, address.id, digest, call, listener, kind, most);
  });
  return stored ? { id: stored[0], digest: stored[1], state: stored[2] } : undefined;
}

/** Does nothing while the run has a ticket, so it also mends a run whose ticket Redis has lost. */
export async function issueTicket(links: Links, address: Address): Promise<void> {
  const ticket = { v: FORMAT, ...address };
  await links.redis.call((client) => queueOn(client, links, RUNS).add("run", ticket, { jobId: nameOf(address) }));
}

const open = script<[verdict: Opened["verdict"], number?, string?, string?, string?, string?, string[]?]>(
  `${NAMES} ${NOW}
  local token, turn, state = ARGV[1], tonumber(ARGV[2]), field("state")
  if not state or state == "ended" then return { "ended" } end
  if turn < tonumber(field("turn") or 0) then return { "overtaken" } end
  if state == "running" and field("token") ~= token then
    -- BullMQ's locks also run out while Redis is away, when no worker has died.
    if now - (field("seen") or 0) < tonumber(ARGV[5]) then return { "overtaken" } end
    redis.call("HINCRBY", run, "crashes", 1)
  end
  local crashes = tonumber(field("crashes") or 0)
  if crashes > tonumber(ARGV[4]) then
    redis.call("HSET", run, "state", "queued", "turn", turn, "token", "")
    return { "suspect" }
  end
  redis.call("HSET", run, "state", "running", "turn", turn, "token", token, "worker", ARGV[3], "seen", now)
  local verdict = field("cancelled") and "cancelled" or "open"
  local entries = redis.call("LRANGE", log, 0, -1)
  return { verdict, crashes, field("v"), field("kind"), field("call"), field("listener"), entries }`,
  { urgent: true },
);

export interface Opened {
  verdict: "open" | "cancelled" | "ended" | "overtaken" | "suspect";
  crashes: number;
  format: number;
  kind: string;
  call: string;
  /** The channel of the runner who waits for it, or empty. */
  listener: string;
  entries: string[];
}

/** Takes the run from a silent worker, and counts that as a crash. One with over `mostCrashes` is only a `suspect`. */
export async function openRun(
  links: Links,
  hold: Hold,
  { turn, channel, mostCrashes }: { turn: number; channel: string; mostCrashes: number },
): Promise<Opened> {
  const [verdict, crashes = 0, format, kind = "", call = "", listener, entries = []] = await links.redis.call(
    (client) => open(client, keysOf(links, hold), hold.token, turn, channel, mostCrashes, links.settings.lease),
    hold.patience,
  );
  return { verdict, crashes, format: Number(format), kind, call, listener: listener ?? "", entries };
}

/** Runs a script that does nothing, and gives 0, unless the run is still held. */
function whileHeld<Values extends (string | number)[]>(body: string) {
  const run = script<number>(`${HELD} ${body}`, { urgent: true });
  return (links: Links, hold: Hold, ...values: Values): Promise<number> =>
    links.redis.call((client) => run(client, keysOf(links, hold), hold.token, ...values), hold.patience);
}

/** Also gives 0 if Redis has lost earlier entries. Gives 2, and appends, if the run has been cancelled. */
export const appendEntry = whileHeld<[index: number, entry: string]>(`
  local length = redis.call("LLEN", log)
  if length < tonumber(ARGV[2]) then return 0 end
  if length == tonumber(ARGV[2]) then redis.call("RPUSH", log, ARGV[3]) end
  if length == 0 then redis.call("PEXPIRE", log, ${LIFE}) end
  if redis.call("HDEL", run, "declinedAt") == 1 then redis.call("DEL", run .. ":declined") end
  return field("cancelled") and 2 or 1`);

/** Keeps the run from others for another lease. Gives 2 if it has been cancelled. */
export const renewHold = whileHeld<[]>(`${NOW}
  redis.call("HSET", run, "seen", now)
  return field("cancelled") and 2 or 1`);

export const finishRun = whileHeld<[name: string, outcome: string, keep: number]>(`${END}
  finish(ARGV[2], ARGV[3], ARGV[4])
  return 1`);

const RELEASE = `redis.call("HSET", run, "state", "queued", "token", "") return 1`;

export const releaseRun = whileHeld<[]>(RELEASE);

/**
 * Leaves the run for another worker, and gives 1. Gives 2, and keeps the hold, when it has been left for long enough:
 * for `least` once every living worker has left it, or else for `most`.
 */
export const declineRun = whileHeld<[worker: string, least: number, most: number]>(`${NOW}
  local declined = run .. ":declined"
  redis.call("SADD", declined, ARGV[2])
  redis.call("PEXPIRE", declined, ${LIFE})
  redis.call("HSETNX", run, "declinedAt", now)
  local bound = ARGV[3]
  for _, worker in ipairs(redis.call("ZRANGE", workers, now, "+inf", "BYSCORE")) do
    if redis.call("SISMEMBER", declined, worker) == 0 then bound = ARGV[4] end
  end
  if now - field("declinedAt") >= tonumber(bound) then return 2 end
  ${RELEASE}`);

const cancel = script<string | null>(
  `${NAMES} ${END}
  local state, begun = field("state"), field("crashes") or redis.call("EXISTS", log) == 1
  if state == "queued" and not begun then
    finish(ARGV[1], ARGV[2], ARGV[3])
    return "ended"
  end
  if state and state ~= "ended" and ARGV[4] == "1" then
    redis.call("HSET", run, "cancelled", 1)
    redis.call("PUBLISH", field("worker"), ARGV[1] .. " cancel ")
  end
  return state`,
  { urgent: true },
);

/** Ends a run that has not begun with this outcome, and gives the run's state. `evenIfBegun` tells its worker to stop. */
export function cancelRun(
  links: Links,
  address: Address,
  outcome: string,
  evenIfBegun: boolean,
): Promise<string | null> {
  const values = [nameOf(address), outcome, links.settings.keepResults, Number(evenIfBegun)];
  return links.redis.call((client) => cancel(client, keysOf(links, address), ...values));
}

export async function readRun(links: Links, address: Address): Promise<{ state?: string; outcome?: string }> {
  const [state, outcome] = await links.redis.call((client) => client.hmget(runKey(links, address), "state", "outcome"));
  return { state: state ?? undefined, outcome: outcome ?? undefined };
}
