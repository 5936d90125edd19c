// A job is one JSON text, which is only ever replaced by someone who has read the text before it.
import { SkillError } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import type { Job } from "@skills/queue";
import { isJob, KEEP, ownerOf } from "@skills/queue/internal";
import { FORMAT, unreadable } from "../bull/tickets.js";
import type { Links } from "../links.js";
import type { Patience } from "../redis/connection.js";
import { NOW, script } from "../redis/script.js";

/** How long a job is kept whose writer died before it had a ticket. */
const DRAFT = 3_600_000;

export type Address = Pick<Job, "kind" | "caller" | "id">;

export interface Stored {
  job: Job;
  /** The turn of the last worker who wrote it. */
  turn: number;
  text: string;
}

// KEYS: the job, and its caller's index, which scores each id by when it expires.
const draft = script<string>(`return redis.call("SET", KEYS[1], ARGV[1], "NX", "GET", "PX", ARGV[2]) or ARGV[1]`);
const swap = script<number>(
  `local stored, expected, text, id, keep = redis.call("GET", KEYS[1]), ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
  if stored ~= expected and stored ~= text then return 0 end
  ${NOW}
  if keep > 0 then redis.call("SET", KEYS[1], text, "PX", keep) else redis.call("SET", KEYS[1], text) end
  redis.call("ZREMRANGEBYSCORE", KEYS[2], 0, now)
  redis.call("ZADD", KEYS[2], keep > 0 and now + keep or "+inf", id)
  local last = redis.call("ZRANGE", KEYS[2], -1, -1, "WITHSCORES")[2]
  if last == "inf" then redis.call("PERSIST", KEYS[2]) else redis.call("PEXPIREAT", KEYS[2], last) end
  return 1`,
  { urgent: true },
);

export function indexKey({ key }: Links, { kind, caller }: Omit<Address, "id">): string {
  return key("jobs", kind, ownerOf(caller));
}

export const jobKey = (links: Links, address: Address): string => `${indexKey(links, address)}:${address.id}`;

/** `write` tells apart two writers of the same change, and lets one whose reply was lost know its own. */
const textOf = (job: Job, turn: number): string => JSON.stringify({ v: FORMAT, write: crypto.randomUUID(), turn, job });

export function parseJob({ kind, id }: Address, text: string): Stored {
  const { v, job, turn } = Object(tryParse(text));
  if (v === FORMAT && isJob(job)) return { job, turn, text };
  throw new SkillError("invalid_file", unreadable(`The ${kind} ${id}`, v));
}

export async function readJob(links: Links, address: Address, patience?: Patience): Promise<Stored | undefined> {
  const text = await links.redis.call((client) => client.get(jobKey(links, address)), patience);
  return text === null ? undefined : parseJob(address, text);
}

/** Gives the job that is stored under this id, which is this one if there was none. It is not listed until it is kept. */
export async function draftJob(links: Links, job: Job): Promise<Stored> {
  const text = textOf(job, 0);
  return parseJob(job, await links.redis.call((client) => draft(client, [jobKey(links, job)], text, DRAFT)));
}

/** Gives undefined if another process has changed the job since `stored` was read. With no change, it keeps a draft. */
export async function replaceJob(
  links: Links,
  stored: Stored,
  { job, turn = stored.turn }: { job: Job; turn?: number },
  patience?: Patience,
): Promise<Stored | undefined> {
  const text = job === stored.job ? stored.text : textOf(job, turn);
  const keys = [jobKey(links, job), indexKey(links, job)];
  const keep = job.state === "waiting" || job.state === "running" ? 0 : KEEP;
  const swapped = await links.redis.call((client) => swap(client, keys, stored.text, text, job.id, keep), patience);
  return swapped ? { job, turn, text } : undefined;
}
