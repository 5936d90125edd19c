// A user of the HTTP API.
import { setTimeout as sleep } from "node:timers/promises";
import type { Order } from "./workload.js";

/** A run that has not ended by then counts as lost. */
const DEADLINE = 180_000;

export interface Failure {
  code: string;
  message: string;
  acted?: boolean;
  traceId?: string;
}

export interface Reply {
  status: string;
  id?: string;
  traceId?: string;
  output?: unknown;
  answer?: unknown;
  error?: Failure;
  approval?: { id: string };
  steps?: { error?: Failure }[];
  runs?: { traceId: string; status: string }[];
}

export interface Ended {
  order: Order;
  /** Undefined if the run was lost. */
  reply: Reply | undefined;
  /** Each trace id that a reply gave. */
  traceIds: Set<string>;
}

export async function call(url: string, caller: string, body?: object, more = {}): Promise<Reply> {
  const headers = { "x-user": caller, "content-type": "application/json", ...more };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  return (await (await fetch(url, { ...post, headers, signal: AbortSignal.timeout(DEADLINE) })).json()) as Reply;
}

/** Hands a run in, answers its question, and gives how it ended. */
export async function place(url: string, order: Order): Promise<Ended> {
  const { caller, mark, waits } = order;
  const deadline = Date.now() + DEADLINE;
  const traceIds = new Set<string>();

  async function until(done: (reply: Reply) => boolean, send: () => Promise<Reply>): Promise<Reply | undefined> {
    for (let pause = 200; Date.now() < deadline; pause = Math.min(pause * 1.5, 1000)) {
      await sleep(pause);
      // Each of these is safe to repeat, as after a kept-alive socket has closed under it.
      const reply = await send().catch(() => undefined);
      if (!reply) continue;
      // With an id, the error is the job's own, and not this request's.
      if ((reply.id || reply.error?.code !== "cluster_unavailable") && done(reply)) return reply;
    }
    return undefined;
  }
  async function asJob(path: string, body: object): Promise<Reply | undefined> {
    const headers = { prefer: "respond-async", "idempotency-key": mark + path };
    const job = await until(Boolean, () => call(url + path, caller, body, headers));
    if (!job?.id) return job;
    return until(
      ({ status }) => status !== "queued" && status !== "running",
      () => call(`${url}/jobs/${job.id}`, caller),
    );
  }
  async function post(path: string, body: object): Promise<Reply | undefined> {
    const reply = await (waits ? call(url + path, caller, body) : asJob(path, body)).catch(
      (error) => void console.error(`${mark} had no reply:`, error),
    );
    const traceId = reply?.traceId ?? reply?.error?.traceId;
    if (traceId) traceIds.add(traceId);
    return reply;
  }

  const first = await post(order.path, order.body);
  const reply = first?.approval ? await post(`/approvals/${first.approval.id}`, { approved: order.approves }) : first;
  return { order, reply, traceIds };
}

/** Does `count` pieces of work, `atOnce` at a time. */
export async function inTurn<T>(count: number, atOnce: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    for (let index = next++; index < count; index = next++) results[index] = await work(index);
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  return results;
}
