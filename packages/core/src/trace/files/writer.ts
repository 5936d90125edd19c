import { checkTraceId } from "../../run/trace-id.js";
import { BLOCK } from "../../stores/files.js";
import { ownerKey } from "../../stores/store.js";
import type { RunEvent } from "../events.js";
import { eventLine } from "../lines.js";
import { summarizeRun } from "../summary.js";
import { buildTrace } from "../trace.js";
import { Appender } from "./appender.js";
import type { IndexLog } from "./index-log.js";
import { append, traceFile } from "./layout.js";
import { summaryOf } from "./read-run.js";
import type { Sweeper } from "./sweeper.js";

/** A quiet process writes each event at once. One that has more than this many in a second writes them in batches. */
const PROMPT_WRITES = 100;
const BATCH_MS = 100;
const BATCH_LENGTH = 256_000;

/** A leg of a run that has not ended. */
interface OpenLeg {
  id: string;
  owner: string;
  /** Without their payloads, for the summary. A later leg has none: it is summarized from its file. */
  events: RunEvent[] | undefined;
  /** Its lines that are not yet written. */
  pending: string;
  listed: boolean;
  /** Why a batch was lost, until the run has been told. */
  failure?: unknown;
  /** A write failed, so some of it may be in its own file. */
  broken?: true;
  deleted?: true;
}

/** Appends events to their traces and summaries to the index. */
export class Writer {
  readonly #root: string;
  readonly #log: IndexLog;
  readonly #sweeper: Sweeper;
  readonly #shared: Appender;
  readonly #open = new Map<string, OpenLeg>();
  #timer: NodeJS.Timeout | undefined;
  #second = { start: 0, events: 0, followsBusy: false };

  constructor(root: string, log: IndexLog, sweeper: Sweeper, sharedBytes: number) {
    this.#shared = new Appender(sharedBytes);
    this.#root = root;
    this.#log = log;
    this.#sweeper = sweeper;
  }

  record(event: RunEvent): void {
    const key = `${event.traceId} ${event.caller ?? ""}`;
    const known = this.#open.get(key);
    const leg = known && event.type !== "run.start" ? known : this.#begin(event, known);
    if (event.type === "run.start") this.#open.set(key, leg);
    if (event.type === "run.end") this.#open.delete(key);
    if (leg.deleted) return;
    leg.pending += eventLine(event);
    leg.events?.push("payload" in event ? { ...event, payload: undefined } : event);

    // A side effect is never begun before the trace says so. An event that follows its run's end has no batch.
    const urgent = !this.#open.has(key) || (event.type === "step.start" && event.acts);
    if (this.#isQuiet() || urgent || leg.pending.length > BATCH_LENGTH) this.#write(leg, event);
    else this.#timer ??= setTimeout(() => this.writeAll(), BATCH_MS);
    report(leg);
    if (event.type === "run.end") this.#sweeper.report();
  }

  writeAll(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const leg of this.#open.values()) if (leg.pending) this.#write(leg);
  }

  /** Throws a failure that no run has been told of yet. */
  report(): void {
    for (const leg of this.#open.values()) report(leg);
  }

  /** The rest of this owner's runs in progress is not recorded. */
  drop(owner: string): void {
    for (const leg of this.#open.values()) if (leg.owner === owner) Object.assign(leg, { deleted: true, pending: "" });
  }

  #begin(event: RunEvent, earlier: OpenLeg | undefined): OpenLeg {
    const { traceId: id, caller } = event;
    checkTraceId(id);
    const starts = event.type === "run.start";
    return {
      id,
      owner: ownerKey(caller),
      events: starts && !event.resumes && !earlier ? [] : undefined,
      // The line break ends whatever a killed process left.
      pending: `${earlier?.pending ?? ""}\n`,
      listed: !starts,
    };
  }

  #isQuiet(): boolean {
    const now = performance.now();
    const { start, events } = this.#second;
    if (now - start > 1000)
      this.#second = { start: now, events: 0, followsBusy: events > PROMPT_WRITES && now - start < 2000 };
    return ++this.#second.events <= PROMPT_WRITES && !this.#second.followsBusy;
  }

  #write(leg: OpenLeg, last?: RunEvent): void {
    const { id, owner, events, pending, listed } = leg;
    const root = this.#root;
    const ends = last?.type === "run.end";
    // Making a file costs several times more than a short run. One that has paused keeps its legs in a file of its own.
    const isWhole = ends && !listed && !leg.broken && events !== undefined && last.error?.code !== "paused";
    try {
      leg.pending = "";
      const shared = isWhole && this.#shared.append(traceFile(root, owner, id, true), pending);
      if (!shared) append(traceFile(root, owner, id), pending);
      let bytes = Buffer.byteLength(pending) + (listed ? 0 : BLOCK);
      if (ends) {
        const run = events ? summarizeRun(buildTrace(events)) : summaryOf(root, owner, id);
        bytes += this.#log.add(owner, id, run, shared || undefined);
      } else if (!listed) bytes += this.#log.add(owner, id);
      leg.listed = true;
      this.#sweeper.spend(bytes);
    } catch (error) {
      // A full disk may have taken half a line.
      Object.assign(leg, { pending: "\n", failure: error, broken: true });
    }
  }
}

function report(leg: OpenLeg): void {
  const { failure } = leg;
  leg.failure = undefined;
  if (failure) throw failure;
}
