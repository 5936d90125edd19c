// A run's input, log entries and outcome are stored as `=TEXT`, or as `@KEY` of an object on S3 if they are long.
import { SkillError } from "@skills/core";
import type { Links } from "../links.js";
import { NOW, script } from "../redis/script.js";
import { type Address, expiringKey, LIFE, nameOf } from "./records.js";

const LONG = 16_000;

const expire = script(`${NOW} redis.call("ZADD", KEYS[1], "NX", now + ${LIFE}, ARGV[1])`, { urgent: true });
/** Puts those that it gives off for a minute: other workers pass them over, and a crash here forgets none. */
const takeExpired = script<string[]>(
  `${NOW}
  local names = redis.call("ZRANGE", KEYS[1], 0, now, "BYSCORE", "LIMIT", 0, 100)
  for _, name in ipairs(names) do redis.call("ZADD", KEYS[1], now + 60000, name) end
  return names`,
  { urgent: true },
);

export const inline = (text: string): string => `=${text}`;

export async function pack(links: Links, address: Address, text: string): Promise<string> {
  if (!links.bucket || Buffer.byteLength(text) <= LONG) return inline(text);
  const key = `runs/${nameOf(address)}/${crypto.randomUUID()}`;
  await links.redis.call((client) => expire(client, [expiringKey(links)], nameOf(address)));
  await links.bucket.put(key, text);
  return `@${key}`;
}

/** For a value that was never stored. If this fails, the sweep gets it later. */
export async function discard({ bucket }: Links, packed: string): Promise<void> {
  if (packed.startsWith("@")) await bucket!.delete([packed.slice(1)]).catch(() => {});
}

export async function unpack({ bucket }: Links, packed: string): Promise<string> {
  const text = packed.startsWith("@") ? await bucket?.get(packed.slice(1)) : packed.slice(1);
  if (text !== undefined) return text;
  const fix = "Give every process the same s3 settings, and let nothing else delete from runs/.";
  throw new SkillError("storage_error", `A long value of this run is not in this process's S3 bucket. ${fix}`);
}

/** Deletes the objects of runs whose results have expired. */
export async function sweepLongValues(links: Links, signal: AbortSignal): Promise<void> {
  const { redis, bucket } = links;
  if (!bucket) return;
  for (let names: string[] | undefined; names?.length !== 0 && !signal.aborted;) {
    names = await redis.call((client) => takeExpired(client, [expiringKey(links)]));
    const keys = await Promise.all(names.map((name) => bucket.list(`runs/${name}/`)));
    await bucket.delete(keys.flat());
    if (names.length > 0) await redis.call((client) => client.zrem(expiringKey(links), names!));
  }
}
