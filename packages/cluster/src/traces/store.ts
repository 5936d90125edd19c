import { buildTrace, type Caller, type RunEvent, type RunSummary, SkillError, type TraceStore } from "@skills/core";
import { callerId, isTraceId, ownerKey, runFilter } from "@skills/core/internal";
import type { Links } from "../links.js";
import type { Bucket } from "../stores/bucket.js";
import { readParts, traceFolder } from "./layout.js";
import { summariesOf } from "./summaries.js";
import { deleteTraces, sweepTraces } from "./sweep.js";
import { TraceWriter } from "./writer.js";

/** The store, and what a worker needs of it. */
export interface SharedTraces {
  store: TraceStore;
  writer: TraceWriter;
  sweep(signal: AbortSignal): Promise<void>;
}

export function createTraces(links: Links, bucket: Bucket): SharedTraces {
  const writer = new TraceWriter(links, bucket);

  async function events(id: string, caller?: Caller): Promise<RunEvent[]> {
    const owner = ownerKey(callerId(caller));
    await writer.writeAll();
    const wanted = id === "last" ? (await summariesOf(links, owner).next()).value?.traceId : id;
    const parts = isTraceId(wanted) ? await bucket.list(traceFolder(owner, wanted)) : [];
    if (parts.length > 0) return readParts(bucket, parts);
    throw new SkillError("not_found", `There ${id === "last" ? "are no traces" : `is no trace ${id}`} in the cluster.`);
  }

  const store: TraceStore = {
    record: (event) => writer.record(event),
    async flush() {
      await writer.writeAll();
      if (writer.fault) throw writer.fault;
    },
    events,
    read: async (id, caller) => buildTrace(await events(id, caller)),
    async list(filter = {}) {
      const { matches, limit } = runFilter(filter);
      const caller = callerId(filter.caller);
      const owner = filter.everyone === true && caller === undefined ? undefined : ownerKey(caller);
      await writer.writeAll();
      const runs: RunSummary[] = [];
      for await (const run of summariesOf(links, owner, filter.before))
        if (matches(run) && runs.push(run) >= limit) break;
      return runs;
    },
    async deleteCaller(caller) {
      const owner = ownerKey(callerId(caller));
      await writer.drop({ owner });
      await deleteTraces(links, bucket, owner);
    },
  };
  return { store, writer, sweep: (signal) => sweepTraces(links, bucket, signal) };
}
