import { existsSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join, sep } from "node:path";
import { BLOCK } from "../../stores/files.js";
import type { IndexLog } from "./index-log.js";
import { append, ifPresent, INDEX, namesIn, SHARED } from "./layout.js";

export interface Bounds {
  maxBytes: number;
  maxAgeMs: number;
}

/** A sweep leaves this share of `maxBytes` free, and the next comes after about half of that has been written. */
const SLACK = 0.05;
const HOUR = 3_600_000;
/** Files handled between two turns of the event loop. */
const SLICE = 200;

interface TraceFile {
  owner: string;
  file: string;
  size: number;
  changed: number;
}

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

    const listed = new Map<string, Set<string>>();
    const runsIn = new Map<string, number>();
    let room = this.#bounds.maxBytes * (1 - SLACK);
    for (const segment of this.#log.segments()) {
      const files = this.#log.filesIn(segment);
      for (const file of files) if (file.endsWith(SHARED)) runsIn.set(file, (runsIn.get(file) ?? 0) + 1);
      listed.set(segment, new Set(files));
      room -= onDisk(ifPresent(() => statSync(segment).size) ?? 0);
      yield* afterSegment();
    }

    const found: TraceFile[] = [];
    const owners = readdirSync(root).filter((name) => /^(anonymous|[\da-f]{32})$/.test(name));
    for (const owner of owners) {
      for (const name of namesIn(join(root, owner))) {
        const file = [root, owner, name].join(sep);
        const stats = statSync(file, { throwIfNoEntry: false });
        // A run counts as a block even in a shared file, which bounds the summaries that a reader holds in memory.
        const least = (runsIn.get(file) ?? 0) * BLOCK;
        if (stats) found.push({ owner, file, size: Math.max(onDisk(stats.size), least), changed: stats.mtimeMs });
        yield;
      }
    }

    const kept = newestThatFit(found, room, Date.now() - this.#bounds.maxAgeMs);
    for (const { file } of found) if (!kept.files.has(file)) yield rmSync(file, { force: true });
    for (const owner of owners) if (!kept.owners.has(owner)) yield removeIfEmpty(join(root, owner));
    for (const [segment, files] of listed) {
      const gone = new Set([...files].filter((file) => !kept.files.has(file) && !existsSync(file)));
      if (gone.size > 0 || files.size === 0) this.#log.erase(segment, (file) => gone.has(file));
      yield* afterSegment();
    }
  }
}

function newestThatFit(found: TraceFile[], room: number, oldest: number): Record<"files" | "owners", Set<string>> {
  const [files, owners] = [new Set<string>(), new Set<string>()];
  let used = 0;
  const newestFirst = found.toSorted((a, b) => b.changed - a.changed || (a.file < b.file ? 1 : -1));
  for (const { owner, file, size, changed } of newestFirst) {
    // One trace that could never fit must not take all the older ones with it.
    if (size > room || changed < oldest || (used += size + (owners.has(owner) ? 0 : BLOCK)) > room) continue;
    files.add(file);
    owners.add(owner);
  }
  return { files, owners };
}

/** A segment is about as much work as half a slice of files. */
function* afterSegment(): Generator<void> {
  for (let rest = 0; rest < SLICE / 2; rest++) yield;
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
