import type { ApprovalStore } from "@skills/core";
import type { Links } from "../links.js";
import { script } from "../redis/script.js";
import { safeName } from "./safe-name.js";

/** A run is kept this much past its time, so that a late answer hears that it expired. */
const GRACE = 60_000;

const put = script(
  `redis.call("DEL", KEYS[1])
  redis.call("HSET", KEYS[1], "text", ARGV[1])
  redis.call("PEXPIRE", KEYS[1], ARGV[2])`,
  { urgent: true },
);
const take = script<number | null>(
  `if redis.call("HEXISTS", KEYS[1], "text") == 1 then
    redis.call("HSET", KEYS[1], "claimant", ARGV[1])
    redis.call("HDEL", KEYS[1], "text")
  end
  return redis.call("HGET", KEYS[1], "claimant") == ARGV[1]`,
  { urgent: true },
);

export function createApprovals({ redis, key }: Links): ApprovalStore {
  const keyOf = (name: string): string => key("paused", safeName(name));
  return {
    async put(name, text, ms) {
      await redis.call((client) => put(client, [keyOf(name)], text, Math.ceil(ms) + GRACE));
    },
    get: async (name) => (await redis.call((client) => client.hget(keyOf(name), "text"))) ?? undefined,
    // Every taker has a name, so that a take whose reply was lost can be sent again.
    take: async (name, claimant = crypto.randomUUID()) =>
      (await redis.call((client) => take(client, [keyOf(name)], claimant))) === 1,
    deleteAll: (prefix) =>
      redis.call(async (client) => {
        for await (const found of client.scanStream({ match: `${keyOf(prefix)}*`, count: 1000 })) {
          if (found.length > 0) await client.del(found);
        }
      }),
  };
}
