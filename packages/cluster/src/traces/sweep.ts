import { newTraceId } from "@skills/core";
import type { Links } from "../links.js";
import type { Bucket } from "../stores/bucket.js";
import { ownerFolder, startOf } from "./layout.js";
import { dropSummaries, ownersKey } from "./summaries.js";

const PAGE = 1000;

/** Deletes an owner's traces of runs that began before `cutoff`, or all. Gives when the oldest that is left began. */
export async function deleteTraces(
  links: Links,
  bucket: Bucket,
  owner: string,
  cutoff?: number,
  signal?: AbortSignal,
): Promise<number | undefined> {
  await dropSummaries(links, owner, cutoff === undefined ? undefined : newTraceId(cutoff).slice(0, 9));
  for (;;) {
    const parts = await bucket.list(ownerFolder(owner), PAGE);
    const kept = parts.findIndex((part) => signal?.aborted || startOf(part) >= (cutoff ?? Infinity));
    await bucket.delete(kept === -1 ? parts : parts.slice(0, kept));
    if (kept !== -1) return startOf(parts[kept]!);
    if (parts.length < PAGE) return undefined;
  }
}

/** Deletes the traces that are past their time. Of workers that come to it together, one does it. */
export async function sweepTraces(links: Links, bucket: Bucket, signal: AbortSignal): Promise<void> {
  const { redis, settings, key } = links;
  const cutoff = Date.now() - settings.keepTraces;
  const owners = await redis.call((client) =>
    client.zrangebyscore(ownersKey(links), "-inf", `(${cutoff}`, "LIMIT", 0, 10_000),
  );
  if (
    owners.length === 0 ||
    !(await redis.call((client) => client.set(key("traces", "sweeping"), 1, "PX", 50_000, "NX")))
  )
    return;
  for (const owner of owners) {
    if (signal.aborted) return;
    const began = Date.now();
    const oldest = await deleteTraces(links, bucket, owner, cutoff, signal);
    await redis.call(async (client) => {
      // An owner is struck off first and then looked for again, so that a run which ends just now is not forgotten.
      if (oldest !== undefined) return client.zadd(ownersKey(links), oldest, owner);
      await client.zrem(ownersKey(links), owner);
      return (await client.exists(key("traces", "runs", owner))) && client.zadd(ownersKey(links), "LT", began, owner);
    });
  }
}
