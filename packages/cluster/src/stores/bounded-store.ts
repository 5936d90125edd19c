// Redis must evict nothing, since it holds accepted runs. So a store keeps its own order of use, and its own total.
import type { Store } from "@skills/core";
import type { Links } from "../links.js";
import { script } from "../redis/script.js";
import type { Bucket } from "./bucket.js";
import { safeName } from "./safe-name.js";

/** The least that a value counts for, so that the index of many small ones is bounded too. */
const LEAST = { inRedis: 512, onS3: 8192 };

const NAMES = `local order, sizes, texts, counts, key = KEYS[1], KEYS[2], KEYS[3], KEYS[4], ARGV[1]`;
const FORGET = `
  local function forget(name)
    redis.call("HINCRBY", counts, "bytes", 0 - (redis.call("HGET", sizes, name) or 0))
    redis.call("HDEL", sizes, name)
    redis.call("HDEL", texts, name)
    redis.call("ZREM", order, name)
  end`;

const get = script<string | null>(
  `${NAMES}
  redis.call("ZADD", order, "XX", redis.call("HINCRBY", counts, "uses", 1), key)
  return redis.call("HGET", texts, key)`,
  { urgent: true },
);
const set = script<string[]>(`${NAMES} ${FORGET}
  forget(key)
  redis.call("ZADD", order, redis.call("HINCRBY", counts, "uses", 1), key)
  redis.call("HSET", sizes, key, ARGV[2])
  redis.call("HINCRBY", counts, "bytes", ARGV[2])
  if ARGV[4] then redis.call("HSET", texts, key, ARGV[4]) end
  local evicted = {}
  while #evicted < 1000 and tonumber(redis.call("HGET", counts, "bytes")) > tonumber(ARGV[3]) do
    local oldest = redis.call("ZRANGE", order, 0, 0)[1]
    if oldest == key then break end
    forget(oldest)
    evicted[#evicted + 1] = oldest
  end
  return evicted`);
const remove = script(`${NAMES} ${FORGET} for _, name in ipairs(ARGV) do forget(name) end`, { urgent: true });

/** The texts go to the bucket if there is one, and otherwise to Redis. */
export function createBoundedStore(links: Links, name: string, maxBytes: number, bucket?: Bucket): Store {
  const { redis } = links;
  const keys = ["order", "sizes", "texts", "counts"].map((part) => links.key(name, part));
  const objectOf = (id: string): string => `${name}/${id}`;

  const store: Store = {
    async get(key) {
      const using = redis.call((client) => get(client, keys, safeName(key)));
      if (!bucket) return (await using) ?? undefined;
      // The order of use is not worth failing or waiting for.
      using.catch(() => {});
      return bucket.get(objectOf(safeName(key)));
    },
    async set(key, text) {
      const size = Math.max(Buffer.byteLength(text), bucket ? LEAST.onS3 : LEAST.inRedis);
      if (size > maxBytes) return store.delete(key);
      // Counted first, so that a crash leaves no object that nothing would ever evict.
      const evicted = await redis.call((client) =>
        set(client, keys, safeName(key), size, Math.min(maxBytes, Number.MAX_SAFE_INTEGER), ...(bucket ? [] : [text])),
      );
      await Promise.all([bucket?.put(objectOf(safeName(key)), text), bucket?.delete(evicted.map(objectOf))]);
    },
    async delete(key) {
      await bucket?.delete([objectOf(safeName(key))]);
      await redis.call((client) => remove(client, keys, safeName(key)));
    },
    async deleteAll(prefix) {
      // From the bucket's own list, which holds even what the index has lost.
      await bucket?.delete(await bucket.list(objectOf(safeName(prefix))));
      await redis.call(async (client) => {
        for await (const found of client.hscanStream(keys[1]!, { match: `${safeName(prefix)}*`, count: 1000 })) {
          const names = (found as string[]).filter((_, at) => at % 2 === 0);
          if (names.length > 0) await remove(client, keys, ...names);
        }
      });
    },
  };
  return store;
}
