import type { ApprovalStore, Store, Tool, TraceStore } from "@skills/core";
import { type Queue, type QueueHost, queueTool } from "@skills/queue";
import { countWorkers } from "./bull/presence.js";
import { queueOn } from "./bull/tickets.js";
import { queueOf } from "./jobs/queue.js";
import { openLinks } from "./links.js";
import { type ClusterOptions, settingsOf } from "./options.js";
import { RUNS } from "./runs/records.js";
import { createRunner } from "./runs/runner.js";
import type { ClusterRunner, WorkerOptions } from "./runs/types.js";
import { WaitingRoom } from "./runs/waiting-room.js";
import { createApprovals } from "./stores/approvals.js";
import { createBoundedStore } from "./stores/bounded-store.js";
import { createTraces } from "./traces/store.js";

export interface ClusterStatus {
  workers: number;
  queued: number;
  running: number;
  /** What is unsafe about the set-up. */
  warnings: string[];
}

export interface Cluster {
  /** For `createRuntime`. There are `traces` only with S3. */
  stores: { artifacts: Store; cache: Store; approvals: ApprovalStore; traces?: TraceStore };
  /** For the runtime's `tools`, and for working on notices and other jobs. */
  queue: QueueHost & Tool<Queue>;
  /** Has runs done on workers. */
  runner: ClusterRunner;
  /** Makes this process a worker, until the signal aborts and its runs have drained. */
  work(options: WorkerOptions): Promise<void>;
  /** Counts the workers and the runs. It throws if Redis or S3 cannot be used. */
  status(): Promise<ClusterStatus>;
  /** Stores the traces that wait, and disconnects. Stop any workers first. An idle cluster holds no process open. */
  close(): Promise<void>;
}

/** It checks its options at once, and connects on first use. */
export function createCluster(options: ClusterOptions = {}): Cluster {
  const links = openLinks(settingsOf(options));
  const { redis, bucket, settings } = links;
  const traces = bucket && createTraces(links, bucket);
  const room = new WaitingRoom(links);
  return {
    stores: {
      artifacts: createBoundedStore(links, "artifacts", settings.artifactBytes, bucket),
      cache: createBoundedStore(links, "cache", settings.cacheBytes),
      approvals: createApprovals(links),
      ...(traces && { traces: traces.store }),
    },
    queue: queueTool({
      forCaller: (id) => queueOf(links, id),
      work: async (handlers, workOptions = {}) => (await import("./jobs/work.js")).work(links, handlers, workOptions),
    }),
    runner: createRunner(links, room),
    work: async (workerOptions) => (await import("./runs/worker.js")).work(links, traces, workerOptions),
    async status() {
      const [workers, { waiting = 0, delayed = 0, active = 0 }] = await Promise.all([
        countWorkers(links, RUNS),
        redis.call((client) => queueOn(client, links, RUNS).getJobCounts("waiting", "delayed", "active")),
        bucket?.list("", 1),
      ]);
      return { workers, queued: waiting + delayed, running: active, warnings: redis.warning ? [redis.warning] : [] };
    },
    async close() {
      room.close();
      await traces?.store.flush().finally(() => redis.close());
      redis.close();
    },
  };
}
