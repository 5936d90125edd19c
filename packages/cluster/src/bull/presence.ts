import type { Links } from "../links.js";
import { NOW, script } from "../redis/script.js";

// A sorted set for each queue: its workers, by the time until which each counts as alive.
const show = script(
  `${NOW}
  redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)
  redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])`,
  { urgent: true },
);
const count = script<number>(`${NOW} return redis.call("ZCOUNT", KEYS[1], now, "+inf")`, { urgent: true });

export const workersKey = ({ key }: Links, queue: string): string => key("workers", queue);

export async function beat(links: Links, queue: string, worker: string): Promise<void> {
  await links.redis.call((client) => show(client, [workersKey(links, queue)], worker, links.settings.lease));
}

export async function leave(links: Links, queue: string, worker: string): Promise<void> {
  await links.redis.call((client) => client.zrem(workersKey(links, queue), worker));
}

export function countWorkers(links: Links, queue: string): Promise<number> {
  return links.redis.call((client) => count(client, [workersKey(links, queue)]));
}
