// traces/OWNER/ID/LEG.PART.jsonl: the lines that one leg of a run wrote at one time. Names sort in the order of events.
import type { RunEvent } from "@skills/core";
import { eventsIn } from "@skills/core/internal";
import type { Bucket } from "../stores/bucket.js";

const READS_AT_ONCE = 16;

export const ownerFolder = (owner: string): string => `traces/${owner}/`;
export const traceFolder = (owner: string, id: string): string => `${ownerFolder(owner)}${id}/`;

/** Legs are numbered, since two machines' clocks may differ by more than the pause between them. */
export function legName(earlierParts: string[]): string {
  const last = earlierParts.length > 0 ? parseInt(earlierParts.at(-1)!.split("/")[3]!) : -1;
  return `${String(last + 1).padStart(4, "0")}-${Date.now().toString(36).padStart(9, "0")}-${crypto.randomUUID().slice(0, 8)}`;
}

export function partKey(owner: string, id: string, leg: string, part: number): string {
  return `${traceFolder(owner, id)}${leg}.${String(part).padStart(6, "0")}.jsonl`;
}

/** When a part's run began, which its id says. */
export function startOf(part: string): number {
  return parseInt(part.split("/")[2]!.slice(0, 9), 36);
}

export async function readParts(bucket: Bucket, parts: string[]): Promise<RunEvent[]> {
  const events: RunEvent[][] = [];
  for (let at = 0; at < parts.length; at += READS_AT_ONCE) {
    const read = async (part: string) => eventsIn((await bucket.get(part)) ?? "", part);
    events.push(...(await Promise.all(parts.slice(at, at + READS_AT_ONCE).map(read))));
  }
  return events.flat();
}
