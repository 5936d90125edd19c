import { SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { withoutRepeats } from "@skills/queue/internal";
import { DelayedError, type Job, UnrecoverableError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Links } from "../links.js";
import { type ClientOptions, createClient } from "../redis/client.js";
import type { Patience } from "../redis/connection.js";
import { redisFault } from "../redis/faults.js";
import { finishesWithin, repeat, whenAborted } from "../timing.js";
import { beat, leave } from "./presence.js";
import type { Ticket } from "./tickets.js";

const AFTER_FAULT = 1000;
/** Longer than BullMQ ever blocks, so that only a dead socket is silent for this long. */
const SILENCE = 20_000;
const FAREWELL = 2000;

/** One worker's time on one queue. Its signal aborts when the worker waits no longer for the work in hand. */
export interface Shift extends Patience {
  worker: string;
}

export interface Consumer {
  queue: string;
  concurrency: number;
  /** Stops taking tickets. */
  signal?: AbortSignal;
  /** Stops when no ticket is due. */
  once?: boolean;
  /** How long the work in hand may go on once it has stopped, before the shift's signal aborts. */
  drain: number;
  onProblem?: (message: string) => void;
  /**
   * Gives the milliseconds after which the ticket must come again, or nothing if its record needs no more. `turn`
   * rises each time that a worker takes the ticket, so a record can refuse one who has slept through a later turn.
   */
  attend(ticket: Ticket, turn: number, shift: Shift): Promise<number | undefined>;
  /** Done before the first ticket, and then a few times a lease. */
  chore?(shift: Shift): Promise<void>;
}

/** Takes a queue's tickets until it is stopped. It throws only at the start, and never for a server that is away. */
export async function consume(links: Links, consumer: Consumer): Promise<void> {
  const { queue, once } = consumer;
  const [idle, over, quiet] = [new AbortController(), new AbortController(), new AbortController()];
  const stopping = AbortSignal.any([idle.signal, consumer.signal ?? []].flat());
  const tell = withoutRepeats(consumer.onProblem);
  const shift: Shift = { worker: crypto.randomUUID(), signal: over.signal, report: (error) => tell(messageOf(error)) };
  try {
    await links.redis.call((client) => client.ping(), once ? undefined : { ...shift, signal: stopping });
  } catch (error) {
    if (stopping.aborted) return;
    throw error;
  }
  async function chores(): Promise<void> {
    await Promise.all([beat(links, queue, shift.worker), consumer.chore?.(shift)]).catch(shift.report);
  }
  await chores();
  const beating = repeat(Math.min(links.settings.lease / 4, 2000), quiet.signal, chores);

  const inHand = new Set<Promise<unknown>>();
  const { worker, disconnect } = openWorker(links, consumer, (job, token) => {
    const attending = attend(job, token, consumer, shift).finally(() => inHand.delete(attending));
    inHand.add(attending);
    return attending;
  });
  worker.on("error", (error) => {
    shift.report(workerFault(error));
    if (once) idle.abort();
  });
  if (once) worker.on("drained", () => idle.abort());
  await whenAborted(stopping);

  const closing = worker.close();
  const emptied = async (): Promise<void> => {
    // BullMQ's own wait never ends while Redis is away. A ticket that was on its way as we stopped still comes in.
    do await Promise.allSettled(inHand);
    while (!(await finishesWithin(closing, FAREWELL)) && inHand.size > 0 && !over.signal.aborted);
  };
  const emptying = emptied();
  const drained = await finishesWithin(emptying, consumer.drain);
  over.abort();
  if (!drained) await finishesWithin(emptying, links.settings.timeout);
  quiet.abort();
  disconnect();
  await finishesWithin(beating.then(() => leave(links, queue, shift.worker)).catch(shift.report), FAREWELL);
}

async function attend(job: Job<Ticket>, token: string, consumer: Consumer, shift: Shift): Promise<void> {
  if (typeof job.data?.id !== "string") {
    shift.report(`Job ${job.id} of the queue ${consumer.queue} is not one of ours, and was set aside.`);
    throw new UnrecoverableError("It is not a ticket.");
  }
  const later = await consumer.attend(job.data, job.attemptsStarted, shift).catch((error: unknown) => {
    shift.report(error);
    return AFTER_FAULT;
  });
  if (later === undefined) return;
  // If this fails, the lock runs out and the ticket comes again all the same.
  await job.moveToDelayed(Date.now() + later, token).catch(() => {});
  throw new DelayedError();
}

function openWorker(
  { settings: { redis: url, lease }, key }: Links,
  { queue, concurrency }: Consumer,
  take: (job: Job<Ticket>, token: string) => Promise<void>,
): { worker: Worker<Ticket>; disconnect(): void } {
  const clients: Redis[] = [];
  function connect(overrides?: ClientOptions): Redis {
    const client = createClient(url, {
      ...overrides,
      maxRetriesPerRequest: null,
      socketTimeout: SILENCE,
      retryStrategy: (tries) => Math.min(tries * 100, 1000),
      reconnectOnError: ({ message }) => message.startsWith("READONLY"),
    });
    clients.push(client.on("error", () => {}));
    // BullMQ makes a copy to block on, which must be within our reach too when we give up on its closing.
    return Object.assign(client, { duplicate: connect });
  }
  const worker = new Worker<Ticket>(queue, (job, token) => take(job, token!), {
    connection: connect(),
    prefix: key("bull"),
    concurrency,
    lockDuration: lease,
    stalledInterval: Math.ceil(lease / 4),
    // Records count crashes themselves. A ticket that BullMQ gave up on would leave its record waiting for ever.
    maxStalledCount: 1e9,
    runRetryDelay: AFTER_FAULT,
  });
  return { worker, disconnect: () => clients.forEach((client) => client.disconnect()) };
}

function workerFault(error: Error): SkillError {
  if (!/\block\b|Missing key|not in the active state/i.test(error.message)) return redisFault(error);
  const message = "This worker lost its hold on a job, after a pause longer than the lease. Another may take it over.";
  return new SkillError("lease_lost", message);
}
