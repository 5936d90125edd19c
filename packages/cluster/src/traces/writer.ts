import { buildTrace, type RunEvent, SkillError } from "@skills/core";
import { checkTraceId, eventLine, ownerKey, summarizeRun } from "@skills/core/internal";
import type { Links } from "../links.js";
import type { Bucket } from "../stores/bucket.js";
import { legName, partKey, readParts, traceFolder } from "./layout.js";
import { putSummary } from "./summaries.js";

/** A leg is written when it ends, and this often until then. So a short run costs one request. */
const WRITE_EVERY = 2000;
const WRITES_AT_ONCE = 16;
/** The most characters that wait in memory while S3 is away. */
const MOST_PENDING = 64_000_000;

export const TRACE_WAITS = "This trace waits in memory.";

interface TraceLeg {
  id: string;
  owner: string;
  /** It does not begin its run, so its name and its summary depend on what is stored. */
  later: boolean;
  name?: string;
  parts: number;
  /** For the summary, so without their payloads. */
  events: RunEvent[];
  pending: string;
  writing: Promise<unknown>;
  deleted?: true;
}

export class TraceWriter {
  /** Why traces are not being stored just now. */
  fault: SkillError | undefined;
  /** The fault is Redis's, which keeps the summaries, and not S3's. */
  waitsForRedis = false;
  readonly #links: Links;
  readonly #bucket: Bucket;
  readonly #open = new Map<string, TraceLeg>();
  readonly #unwritten = new Set<TraceLeg>();
  #pending = 0;
  #scheduled = false;

  constructor(links: Links, bucket: Bucket) {
    this.#links = links;
    this.#bucket = bucket;
  }

  record(event: RunEvent): void {
    const key = `${event.traceId} ${event.caller ?? ""}`;
    const leg = (event.type !== "run.start" && this.#open.get(key)) || this.#begin(event);
    if (event.type === "run.start") this.#open.set(key, leg);
    if (event.type === "run.end") this.#open.delete(key);
    if (leg.deleted) return;
    if (this.#pending > MOST_PENDING)
      throw new SkillError("storage_error", "Too many traces wait for S3, so this one is lost.");
    const line = eventLine(event);
    leg.pending += line;
    this.#pending += line.length;
    leg.events.push("payload" in event ? { ...event, payload: undefined } : event);
    this.#unwritten.add(leg);
    this.#schedule();
    if (this.#open.has(key)) return;
    if (this.fault) throw new SkillError("storage_error", `${TRACE_WAITS} ${this.fault.message}`);
    void this.#write(leg);
  }

  /** Whether all of this run is stored, once the writes that have begun are over, or at once during a fault. */
  async stored(traceId: string): Promise<boolean> {
    const legs = [...this.#unwritten].filter(({ id }) => id === traceId);
    if (!this.fault) await Promise.all(legs.map(({ writing }) => writing));
    return legs.every(({ pending }) => !pending);
  }

  /** Stops at a fault, which it leaves in `fault`. */
  async writeAll(): Promise<void> {
    const legs = [...this.#unwritten];
    for (let at = 0; at < legs.length && !(at > 0 && this.fault); at += WRITES_AT_ONCE) {
      await Promise.all(legs.slice(at, at + WRITES_AT_ONCE).map((leg) => this.#write(leg)));
    }
  }

  /** What waits of one run, or of an owner's runs, is not stored, and nor is the rest of those in progress. */
  async drop({ id, owner }: { id?: string; owner?: string }): Promise<void> {
    const all = new Set([...this.#open.values(), ...this.#unwritten]);
    const legs = [...all].filter((leg) => leg.id === id || leg.owner === owner);
    for (const leg of legs) leg.deleted = true;
    await Promise.all(legs.map((leg) => this.#write(leg)));
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setTimeout(async () => {
      await this.writeAll();
      this.#scheduled = false;
      if (this.#unwritten.size > 0) this.#schedule();
    }, WRITE_EVERY).unref();
  }

  #begin(event: RunEvent): TraceLeg {
    const { traceId: id, caller } = event;
    checkTraceId(id);
    const later = event.type !== "run.start" || event.resumes !== undefined;
    const writing = later ? this.stored(id) : Promise.resolve();
    const leg: TraceLeg = { id, owner: ownerKey(caller), later, parts: 0, events: [], pending: "", writing };
    // Named as it begins: a worker that froze must not come after the one who took over.
    if (later) leg.writing = writing.then(() => this.#name(leg)).catch(() => {});
    else leg.name = legName([]);
    return leg;
  }

  async #name(leg: TraceLeg): Promise<void> {
    const parts = await this.#bucket.list(traceFolder(leg.owner, leg.id));
    const earlier = await readParts(this.#bucket, parts).catch((error: SkillError) => {
      // A newer release wrote them. Only the summary is the poorer for it.
      if (error.code !== "invalid_trace") throw error;
      return [];
    });
    leg.events = [...earlier, ...leg.events];
    leg.name = legName(parts);
  }

  #write(leg: TraceLeg): Promise<unknown> {
    return (leg.writing = leg.writing.then(async () => {
      const text = leg.pending;
      let onS3 = false;
      try {
        if (text && !leg.deleted) await this.#store(leg, text, () => (onS3 = true));
        leg.pending = leg.pending.slice(text.length);
        this.#pending -= text.length;
        if (!leg.pending) this.#unwritten.delete(leg);
        if (text) this.fault = undefined;
      } catch (error) {
        // The next try writes the same part again, with whatever has come since.
        this.fault = error as SkillError;
        this.waitsForRedis = onS3;
      }
    }));
  }

  async #store(leg: TraceLeg, text: string, onPut: () => void): Promise<void> {
    if (!leg.name) await this.#name(leg);
    const { owner, id, name, events } = leg;
    const summary = events.some(({ type }) => type === "run.start") && summarizeRun(buildTrace(events));
    await this.#bucket.put(partKey(owner, id, name!, leg.parts), text);
    onPut();
    if (summary) await putSummary(this.#links, owner, name!, summary);
    leg.parts++;
  }
}
