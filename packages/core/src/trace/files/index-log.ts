import { closeSync, openSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { join } from "node:path";
import { FORMAT } from "../lines.js";
import type { RunSummary } from "../summary.js";
import { Appender } from "./appender.js";
import { append, EXTENSION, ifPresent, INDEX, namesIn, traceFile } from "./layout.js";

/** A run has ended as `run` says or, without one, a leg of it has begun. Of a run's entries, the latest counts. */
export interface IndexEntry {
  owner: string;
  id: string;
  /** It is in a file with other runs. */
  shared?: true;
  written: number;
  run?: RunSummary;
}

/** Tells readers that lines which they have read are gone. */
export const ERASED = `{"v":${FORMAT},"erased":true}`;
/** Also the start of a line that a crash cut short. */
const ENTRY = /^\{"v":\d+,"owner":"(\w+)","id":"([\w-]+)"(,"shared":true)?[^\n]*/gm;
const IDLE = 3_600_000;

/**
 * The summaries, as numbered segments that every process appends to. No process locks or rewrites one: lines are
 * erased where they stand, so a kill at any moment costs one line at most.
 */
export class IndexLog {
  readonly #root: string;
  readonly #folder: string;
  readonly #segmentBytes: number;
  readonly #appender: Appender;
  #current: { number: number; file: string } | undefined;

  constructor(root: string, segmentBytes: number) {
    this.#root = root;
    this.#folder = join(root, INDEX);
    this.#segmentBytes = segmentBytes;
    this.#appender = new Appender(segmentBytes);
  }

  segments(): string[] {
    return namesIn(this.#folder).map((name) => join(this.#folder, name));
  }

  /** Returns the bytes written. */
  add(owner: string, id: string, run?: RunSummary, shared?: true): number {
    // The first line break ends whatever a killed process left.
    const line = `\n${JSON.stringify({ v: FORMAT, owner, id, shared, written: Date.now(), run })}\n`;
    while (!this.#current || !this.#appender.append(this.#current.file, line)) this.#moveOn();
    return line.length;
  }

  /** The trace file of each of a segment's entries. */
  filesIn(segment: string): string[] {
    return Array.from(textOf(segment).matchAll(ENTRY), (entry) => this.#fileOf(entry));
  }

  /** Overwrites these runs' lines with spaces, and removes the segment if that leaves nothing. */
  erase(segment: string, isGone: (file: string, owner: string) => boolean): void {
    const text = textOf(segment);
    const entries = [...text.matchAll(ENTRY)];
    const gone = entries.filter((entry) => isGone(this.#fileOf(entry), entry[1]!));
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

  #fileOf([, owner, id, shared]: RegExpMatchArray): string {
    return traceFile(this.#root, owner!, id!, shared !== undefined);
  }

  /** To the newest segment, which another process may have begun, or else to a new one. */
  #moveOn(): void {
    const newest = Number.parseInt(namesIn(this.#folder).at(-1) ?? "", 10) || 0;
    const number = Math.max(newest, (this.#current?.number ?? 0) + 1);
    this.#current = { number, file: join(this.#folder, String(number).padStart(10, "0") + EXTENSION) };
  }
}

/** In latin1 a character is a byte, so a match's place is its place in the file. */
function textOf(segment: string): string {
  return ifPresent(() => readFileSync(segment, "latin1")) ?? "";
}
