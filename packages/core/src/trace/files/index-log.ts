import { closeSync, openSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { FORMAT } from "../lines.js";
import type { RunSummary } from "../summary.js";
import { append, EXTENSION, ifPresent, INDEX, namesIn } from "./layout.js";

/** A run has ended as `run` says or, without one, a leg of it has begun. Of a run's entries, the latest counts. */
export interface IndexEntry {
  owner: string;
  id: string;
  written: number;
  run?: RunSummary;
}

/** Tells readers that lines which they have read are gone. */
export const ERASED = `{"v":${FORMAT},"erased":true}`;
/** Also the start of a line that a crash cut short. */
const ENTRY = /^\{"v":\d+,"owner":"(\w+)","id":"([\w-]+)"[^\n]*/gm;
const IDLE = 3_600_000;

/**
 * The summaries, as numbered segments that every process appends to. No process locks or rewrites one: lines are
 * erased where they stand, so a kill at any moment costs one line at most.
 */
export class IndexLog {
  readonly #folder: string;
  readonly #segmentBytes: number;
  #current: string | undefined;

  constructor(root: string, segmentBytes: number) {
    this.#folder = join(root, INDEX);
    this.#segmentBytes = segmentBytes;
  }

  segments(): string[] {
    return namesIn(this.#folder).map((name) => join(this.#folder, name));
  }

  /** Returns the bytes written. */
  add(owner: string, id: string, run?: RunSummary): number {
    // The first line break ends whatever a killed process left.
    const line = `\n${JSON.stringify({ v: FORMAT, owner, id, written: Date.now(), run })}\n`;
    append(this.#segmentWithRoom(), line);
    return line.length;
  }

  /** Overwrites these runs' lines with spaces, and removes the segment if that leaves nothing. */
  erase(segment: string, isGone: (owner: string, id: string) => boolean): void {
    // In latin1 a character is a byte, so a match's place is its place in the file.
    const text = ifPresent(() => readFileSync(segment, "latin1")) ?? "";
    const entries = [...text.matchAll(ENTRY)];
    const gone = entries.filter(([, owner, id]) => isGone(owner!, id!));
    const stats = statSync(segment, { throwIfNoEntry: false });
    if (!stats) return;
    const closed = stats.size >= this.#segmentBytes || stats.mtimeMs < Date.now() - IDLE;
    if (gone.length === entries.length && closed && stats.size === text.length) return rmSync(segment, { force: true });

    const file = gone.length > 0 ? ifPresent(() => openSync(segment, "r+")) : undefined;
    if (file === undefined) return;
    try {
      for (const { 0: line, index } of gone) writeSync(file, " ".repeat(line.length), index);
    } finally {
      closeSync(file);
    }
    append(segment, `\n${ERASED}\n`);
  }

  #segmentWithRoom(): string {
    const hasRoom = (file: string | undefined): file is string =>
      file !== undefined && (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) < this.#segmentBytes;
    if (hasRoom(this.#current)) return this.#current;
    const newest = namesIn(this.#folder).at(-1);
    const latest = newest && join(this.#folder, newest);
    const next = String((Number.parseInt(newest ?? "", 10) || 0) + 1).padStart(10, "0");
    return (this.#current = hasRoom(latest) ? latest : join(this.#folder, next + EXTENSION));
  }
}
