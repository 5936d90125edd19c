import { appendFileSync, closeSync, fstatSync } from "node:fs";
import { openToAppend } from "./layout.js";

const OPEN_MS = 100;

/** Appends to files that many runs write to. It keeps the last one open for a moment, since opening costs more than writing. */
export class Appender {
  readonly #fullAt: number;
  #open: { file: string; descriptor: number } | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(fullAt: number) {
    this.#fullAt = fullAt;
  }

  /** False, with nothing written, if the file is full. */
  append(file: string, text: string): boolean {
    let stats = this.#open?.file === file ? fstatSync(this.#open.descriptor) : undefined;
    // With no link, it was deleted while it was open, and what went into it would be lost.
    if (!stats?.nlink) stats = fstatSync(this.#reopen(file));
    if (stats.size >= this.#fullAt) return false;
    appendFileSync(this.#open!.descriptor, text);
    return true;
  }

  #reopen(file: string): number {
    this.#close();
    this.#open = { file, descriptor: openToAppend(file) };
    this.#timer = setTimeout(() => this.#close(), OPEN_MS).unref();
    return this.#open.descriptor;
  }

  #close(): void {
    clearTimeout(this.#timer);
    try {
      if (this.#open) closeSync(this.#open.descriptor);
    } catch {
      // No run is left to tell, and a timer that throws would end the process.
    }
    this.#open = undefined;
  }
}
