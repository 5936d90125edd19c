import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync } from "node:fs";
import { dirname, sep } from "node:path";
import { PRIVATE_FILE, PRIVATE_FOLDER, unlessMissing } from "../../stores/files.js";

// ROOT/OWNER/ID.jsonl         the events of one run, in its caller's folder
// ROOT/OWNER/TIME.runs.jsonl  whole short runs of a busy process, whose ids start with TIME
// ROOT/index/N.jsonl          a summary of each run, from every caller and process
// ROOT/index/swept            its time is that of the last check of the bounds

export const INDEX = "index";
export const EXTENSION = ".jsonl";
export const SHARED = `.runs${EXTENSION}`;
/** The ids of runs that begin in the same 36 ms agree in this many characters. */
const TIME_LENGTH = 8;

/** The run's own file, or the one that it may share. It is made for each write, which `join` would slow. */
export function traceFile(root: string, owner: string, id: string, shared = false): string {
  return root + sep + owner + sep + (shared ? id.slice(0, TIME_LENGTH) + SHARED : id + EXTENSION);
}

/** What `act` gives, or undefined if the file is not there: another process may remove any at any time. */
export function ifPresent<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    return unlessMissing(error as NodeJS.ErrnoException);
  }
}

/** The traces or index segments in a folder, oldest first. */
export function namesIn(folder: string): string[] {
  return (ifPresent(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith(EXTENSION)).sort();
}

export function openToAppend(file: string): number {
  const open = (): number => openSync(file, "a", PRIVATE_FILE.mode);
  // Twice, because another process's sweep may remove the new folder while it is empty.
  for (let tries = 0; tries < 2; tries++) {
    const descriptor = ifPresent(open);
    if (descriptor !== undefined) return descriptor;
    mkdirSync(dirname(file), PRIVATE_FOLDER);
  }
  return open();
}

/** One write to the end of a file, which the system keeps whole among those of other processes. */
export function append(file: string, text: string): void {
  const descriptor = openToAppend(file);
  try {
    appendFileSync(descriptor, text);
  } finally {
    closeSync(descriptor);
  }
}
