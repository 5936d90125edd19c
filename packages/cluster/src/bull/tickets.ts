// A BullMQ job is only a ticket, which gets a worker to look at a record. The record says what is to be done, and how
// far it has got, so a ticket that comes twice does no harm.
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Links } from "../links.js";

/** Raise it when a record changes form. `id` and `caller` must keep their meaning, for workers of earlier releases. */
export const FORMAT = 1;

export interface Ticket {
  v: number;
  id: string;
  caller?: string;
}

const queues = new WeakMap<Redis, Map<string, Queue<Ticket>>>();

/** A BullMQ queue on this socket, which sends nothing until it is used, and needs no closing. */
export function queueOn(client: Redis, { key }: Links, name: string): Queue<Ticket> {
  if (!queues.has(client)) queues.set(client.setMaxListeners(0), new Map());
  const known = queues.get(client)!;
  if (!known.has(name)) {
    const queue = new Queue<Ticket>(name, {
      connection: client,
      prefix: key("bull"),
      skipVersionCheck: true,
      skipWaitingForReady: true,
      skipMetasUpdate: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: 1000 },
    });
    // Each call hears of its own failure.
    known.set(
      name,
      queue.on("error", () => {}),
    );
  }
  return known.get(name)!;
}

export function unreadable(what: string, format: unknown): string {
  if (Number(format) > FORMAT)
    return `${what} has format ${format}, and this release reads ${FORMAT}. Upgrade @skills/cluster.`;
  return `${what} is damaged.`;
}
