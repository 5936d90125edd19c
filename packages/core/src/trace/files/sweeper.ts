import { existsSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import type { IndexLog } from "./index-log.js";
import { append, EXTENSION, ifPresent, INDEX, namesIn, traceFile } from "./layout.js";

export interface Bounds {
  maxBytes: number;
  maxAgeMs: number;
}

/** The least room that a file or a folder takes on disk. */
export const BLOCK = 4096;
/** A sweep leaves this share of `maxBytes` free, and the next comes after about half of that has been written. */
const SLACK = 0.05;
const HOUR = 3_600_000;
/** Files handled between two turns of the event loop. */
const SLICE = 200;

/** Holds the traces of all callers together to their bounds, oldest first, a slice at a time. */
export class Sweeper {
  readonly #root: string;
  readonly #log: IndexLog;
  readonly #bounds: Bounds;
  #sweep: Generator<void> | undefined;
  #credit: number;
  #nextLook = 0;
  #failure: unknown;

  constructor(root: string, log: IndexLog, bounds: Bounds) {
    this.#root = root;
    this.#log = log;
    this.#bounds = bounds;
    // Short-lived processes share no counter, so each starts at a random point of the interval.
    this.#credit = Math.random() * this.#interval;
  }

  get #interval(): number {
    return (this.#bounds.maxBytes * SLACK) / 2;
  }

  /** Starts a sweep if one is due, and does a slice of it, so that it keeps up with a writer that never yields. */
  spend(bytes: number): void {
    this.#credit -= bytes;
    if (!this.#sweep && (this.#credit < 0 || this.#isStale())) {
      this.#credit = this.#interval;
      this.#sweep = this.#steps();
      const later = (): unknown => this.#advance(SLICE) && setImmediate(later);
      setImmediate(later);
    }
    this.#advance(SLICE);
  }

  /** Ends the sweep in hand. */
  async finish(): Promise<void> {
    while (this.#advance(SLICE)) await new Promise(setImmediate);
  }

  /** Throws, once, what stopped the last sweep. */
  report(): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
  }

  #advance(count: number): boolean {
    try {
      for (let left = count; this.#sweep && left > 0; left--) if (this.#sweep.next().done) this.#sweep = undefined;
    } catch (error) {
      [this.#sweep, this.#failure] = [undefined, error];
    }
    return this.#sweep !== undefined;
  }

  #isStale(): boolean {
    if (Date.now() < this.#nextLook) return false;
    const every = Math.min(this.#bounds.maxAgeMs / 10, 6 * HOUR);
    this.#nextLook = Date.now() + every / 10;
    const swept = statSync(join(this.#root, INDEX, "swept"), { throwIfNoEntry: false });
    return swept ? swept.mtimeMs < Date.now() - every : existsSync(this.#root);
  }

  *#steps(): Generator<void> {
    const root = this.#root;
    const marker = join(root, INDEX, "swept");
    append(marker, "");
    utimesSync(marker, new Date(), new Date());

    const files: { owner: string; id: string; size: number; changed: number }[] = [];
    const owners = readdirSync(root).filter((name) => /^(anonymous|[\da-f]{32})$/.test(name));
    for (const owner of owners) {
      for (const name of namesIn(join(root, owner))) {
        const stats = statSync(join(root, owner, name), { throwIfNoEntry: false });
        const id = name.slice(0, -EXTENSION.length);
        if (stats) files.push({ owner, id, size: onDisk(stats.size), changed: stats.mtimeMs });
        yield;
      }
    }

    const segments = this.#log.segments();
    const indexBytes = segments.reduce((sum, file) => sum + onDisk(ifPresent(() => statSync(file).size) ?? 0), 0);
    const oldest = Date.now() - this.#bounds.maxAgeMs;
    const room = this.#bounds.maxBytes * (1 - SLACK) - indexBytes;
    const kept = new Map<string, Set<string>>();
    let used = 0;
    for (const { owner, id, size, changed } of files.sort((a, b) => b.changed - a.changed || (a.id < b.id ? 1 : -1))) {
      // One trace that could never fit must not take all the older ones with it.
      if (size <= room && changed >= oldest && (used += size + (kept.has(owner) ? 0 : BLOCK)) <= room) {
        kept.set(owner, (kept.get(owner) ?? new Set<string>()).add(id));
        continue;
      }
      rmSync(traceFile(root, owner, id), { force: true });
      yield;
    }
    for (const owner of owners) if (!kept.has(owner)) yield removeIfEmpty(join(root, owner));
    for (const segment of segments) {
      this.#log.erase(segment, (owner, id) => !kept.get(owner)?.has(id) && !existsSync(traceFile(root, owner, id)));
      // A segment is about as much work as a whole slice of files.
      for (let rest = 0; rest < SLICE / 2; rest++) yield;
    }
  }
}

function onDisk(size: number): number {
  return Math.ceil(size / BLOCK) * BLOCK;
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch (error) {
    if (!["ENOTEMPTY", "EEXIST", "ENOENT"].includes((error as NodeJS.ErrnoException).code!)) throw error;
  }
}
