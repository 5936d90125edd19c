import type { Handler, Job, WorkOptions } from "@skills/queue";
import { afterCrash, afterFailure, afterTaking, countsOf } from "@skills/queue/internal";
import { consume, type Shift } from "../bull/consume.js";
import type { Ticket } from "../bull/tickets.js";
import type { Links } from "../links.js";
import { queueName } from "./queue.js";
import { readJob, replaceJob, type Stored } from "./records.js";

const SOON = 500;
/** A handler bounds its own time, so this is met mostly while Redis is away. */
const DRAIN = 60_000;

export async function work(links: Links, handlers: Record<string, Handler>, options: WorkOptions): Promise<void> {
  const { concurrency } = countsOf(options);
  const { signal, once, onProblem } = options;
  const consumers = Object.entries(handlers).map(([kind, handler]) => ({
    queue: queueName(kind),
    attend: attendant(links, kind, handler, options),
  }));
  await Promise.all(
    consumers.map((consumer) => consume(links, { ...consumer, concurrency, signal, once, onProblem, drain: DRAIN })),
  );
}

function attendant(links: Links, kind: string, handler: Handler, options: WorkOptions) {
  const retries = countsOf(options);
  const { hold, onJob = () => {} } = options;
  const inHand = new Set<string>();

  /** Moves a job on by one state, and gives nothing if another process did so first. */
  async function advance(stored: Stored, turn: number, shift: Shift): Promise<Stored | undefined> {
    async function settle(from: Stored, job: Job): Promise<Stored | undefined> {
      const written = await replaceJob(links, from, { job, turn }, shift);
      if (written) onJob(job);
      return written;
    }
    // The ticket of a running job comes again only when its worker has gone silent.
    if (stored.job.state === "running") return settle(stored, afterCrash(stored.job, retries));
    const held = await hold?.(structuredClone(stored.job));
    if (held !== undefined) return held === stored.job.held ? stored : settle(stored, { ...stored.job, held });

    const job = afterTaking(stored.job);
    const taken = await replaceJob(links, stored, { job, turn }, shift);
    if (!taken) return undefined;
    let ended: Job = { ...job, state: "done" };
    try {
      await handler(structuredClone(job));
    } catch (error) {
      ended = afterFailure(job, error, retries);
    }
    return settle(taken, ended);
  }

  async function attend({ id, caller }: Ticket, turn: number, shift: Shift): Promise<number | undefined> {
    let stored = await readJob(links, { kind, caller, id }, shift);
    if (!stored) return undefined;
    if (stored.turn > turn) return SOON;
    if (stored.job.state === "running") stored = await advance(stored, turn, shift);
    if (stored?.job.state === "waiting" && stored.job.dueAt <= Date.now()) stored = await advance(stored, turn, shift);
    if (!stored) return 0;
    const { state, held, dueAt } = stored.job;
    if (state !== "waiting") return undefined;
    return held === undefined ? Math.max(dueAt - Date.now(), 0) : Math.max(retries.retryDelay, SOON);
  }

  return async (ticket: Ticket, turn: number, shift: Shift): Promise<number | undefined> => {
    // Its lock ran out while Redis was away, but this worker lives and is still at it.
    if (inHand.has(ticket.id)) return SOON;
    inHand.add(ticket.id);
    return attend(ticket, turn, shift).finally(() => inHand.delete(ticket.id));
  };
}
