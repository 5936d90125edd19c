import { closeSync, openSync, readSync, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { parseLine } from "../lines.js";
import type { RunSummary } from "../summary.js";
import { ERASED, type IndexEntry, type IndexLog } from "./index-log.js";
import { ifPresent, traceFile } from "./layout.js";
import { summaryOf } from "./read-run.js";

interface Known extends IndexEntry {
  /** For a run that has not ended: its summary so far, from its trace at this size. */
  soFar?: { size: number; run: RunSummary | undefined };
}

/** The index in memory. Each look reads only what was appended since the last, so it is cheap to poll. */
export class IndexReader {
  readonly #root: string;
  readonly #log: IndexLog;
  readonly #read = new Map<string, { offset: number; born: number }>();
  readonly #known = new Map<string, Known>();
  /** Oldest first. */
  #sorted: Known[] = [];
  #isSorted = true;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(root: string, log: IndexLog) {
    this.#root = root;
    this.#log = log;
  }

  /** The newest runs that match. */
  select(matches: (run: RunSummary) => boolean, limit: number): Promise<RunSummary[]> {
    const selecting = this.#turn.then(async () => {
      while (!(await this.#catchUp())) this.#forget();
      if (!this.#isSorted) this.#sorted.sort((a, b) => (a.id < b.id ? -1 : 1));
      this.#isSorted = true;
      const runs: RunSummary[] = [];
      for (let at = this.#sorted.length - 1; at >= 0 && runs.length < limit; at--) {
        const run = this.#sorted[at]!.run ?? this.#soFar(this.#sorted[at]!);
        if (run && matches(run)) runs.push(run);
      }
      return runs;
    });
    this.#turn = selecting.catch(() => this.#forget());
    return selecting;
  }

  #forget(): void {
    this.#read.clear();
    this.#known.clear();
    this.#sorted = [];
  }

  /** False if something that was read before is gone. */
  async #catchUp(): Promise<boolean> {
    const segments = new Set(this.#log.segments());
    if ([...this.#read.keys()].some((segment) => !segments.has(segment))) return false;
    for (const segment of segments) {
      const { size, birthtimeMs: born } = statSync(segment, { throwIfNoEntry: false }) ?? { size: 0, birthtimeMs: 0 };
      const { offset, born: before } = this.#read.get(segment) ?? { offset: 0, born };
      if (size < offset || born !== before) return false;
      if (size === offset) continue;
      const bytes = readPart(segment, offset, size);
      // What follows the last line break is still being written.
      const whole = bytes.lastIndexOf("\n") + 1;
      for (const line of bytes.toString("utf8", 0, whole).split("\n")) {
        if (line === ERASED && offset > 0) return false;
        if (line.startsWith("{")) this.#take(parseLine<IndexEntry>(line, () => segment));
      }
      this.#read.set(segment, { offset: offset + whole, born });
      // The first look at a large index must not stall a server.
      await setImmediate();
    }
    return true;
  }

  #take(entry: IndexEntry | undefined): void {
    if (!entry?.id) return;
    const key = `${entry.owner}/${entry.id}`;
    const known = this.#known.get(key);
    if (!known) {
      this.#known.set(key, entry);
      this.#sorted.push(entry);
      this.#isSorted = false;
    } else if (entry.written >= known.written) Object.assign(known, { run: undefined, soFar: undefined }, entry);
  }

  /** Few runs are in progress or were killed, so these few are summarized from their traces. */
  #soFar(known: Known): RunSummary | undefined {
    const { owner, id } = known;
    const size = statSync(traceFile(this.#root, owner, id), { throwIfNoEntry: false })?.size ?? 0;
    if (known.soFar?.size !== size) known.soFar = { size, run: summaryOf(this.#root, owner, id) };
    return known.soFar.run;
  }
}

function readPart(path: string, start: number, end: number): Buffer {
  const file = ifPresent(() => openSync(path, "r"));
  if (file === undefined) return Buffer.alloc(0);
  try {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  } finally {
    closeSync(file);
  }
}
