import { rm } from "node:fs/promises";
import { join, normalize } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Caller, callerId } from "../caller.js";
import { SkillError } from "../errors.js";
import { show } from "../json.js";
import { milliseconds } from "../manifest/duration.js";
import type { Duration } from "../manifest/manifest.js";
import { checkCounts } from "../run/options.js";
import { isTraceId } from "../run/trace-id.js";
import { BLOCK } from "../stores/files.js";
import { ownerKey } from "../stores/store.js";
import type { RunEvent } from "./events.js";
import { IndexLog } from "./files/index-log.js";
import { IndexReader } from "./files/index-reader.js";
import { eventsOf, lastIdOf } from "./files/read-run.js";
import { Sweeper } from "./files/sweeper.js";
import { Writer } from "./files/writer.js";
import { runFilter, type TraceStore } from "./store.js";
import { buildTrace } from "./trace.js";

export interface TraceFilesOptions {
  /** For all callers together. Default: 2 GB, which is about 400,000 runs without payloads. */
  maxBytes?: number;
  /** Since a run's last event. Default: `30d`. */
  maxAge?: Duration;
}

/** Traces as JSON Lines, in a folder that any number of processes may share. */
export function createTraceFiles(folder: string, options: TraceFilesOptions = {}): TraceStore {
  const { maxBytes = 2_000_000_000, maxAge = "30d" } = options;
  checkCounts({ maxBytes });
  if (!(milliseconds(maxAge) > 0))
    throw new SkillError("invalid_options", `maxAge is ${show(maxAge)}, but must be a time such as 12h or 30d.`);
  const root = normalize(folder);
  // What many runs share is swept as one, so it must be a small part of the whole.
  const fileBytes = Math.max(BLOCK, Math.min(1_000_000, maxBytes / 200));
  const log = new IndexLog(root, fileBytes);
  const sweeper = new Sweeper(root, log, { maxBytes, maxAgeMs: milliseconds(maxAge) });
  const writer = new Writer(root, log, sweeper, fileBytes);
  const reader = new IndexReader(root, log);

  /** What is too old goes even if nothing has run since. A reader that may not write reads all the same. */
  async function settle(): Promise<void> {
    writer.writeAll();
    sweeper.spend(0);
    await sweeper.finish();
  }

  async function events(id: string, caller?: Caller): Promise<RunEvent[]> {
    const owner = ownerKey(callerId(caller));
    await settle();
    const wanted = id === "last" ? lastIdOf(root, owner) : id;
    const found = wanted && isTraceId(wanted) ? eventsOf(root, owner, wanted) : [];
    if (found.length > 0) return found;
    const message = id === "last" ? `There are no traces in ${root} yet.` : `There is no trace ${id} in ${root}.`;
    throw new SkillError("not_found", message);
  }

  return {
    record: (event) => writer.record(event),
    async flush() {
      writer.writeAll();
      await sweeper.finish();
      writer.report();
    },
    events,
    read: async (id, caller) => buildTrace(await events(id, caller)),
    async list(filter) {
      const { matches, limit } = runFilter(filter);
      await settle();
      return reader.select(matches, limit);
    },
    async deleteCaller(caller) {
      const gone = ownerKey(callerId(caller));
      writer.drop(gone);
      await rm(join(root, gone), { recursive: true, force: true, maxRetries: 3 });
      for (const segment of log.segments()) await setImmediate(log.erase(segment, (_, owner) => owner === gone));
    },
  };
}
