import { appendFileSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { PRIVATE_FILE, PRIVATE_FOLDER, unlessMissing } from "../../stores/files.js";

// ROOT/OWNER/ID.jsonl   the events of one run, in its caller's folder
// ROOT/index/N.jsonl    a summary of each run, from every caller and process
// ROOT/index/swept      its time is that of the last check of the bounds

export const INDEX = "index";
export const EXTENSION = ".jsonl";

export function traceFile(root: string, owner: string, id: string): string {
  return join(root, owner, id + EXTENSION);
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

/** One write to the end of a file, which the system keeps whole among those of other processes. */
export function append(file: string, text: string): void {
  // Twice, because another process's sweep may remove the new folder while it is empty.
  for (let tries = 0; tries < 2; tries++) {
    if (ifPresent(() => (appendFileSync(file, text, PRIVATE_FILE), true))) return;
    mkdirSync(dirname(file), PRIVATE_FOLDER);
  }
  appendFileSync(file, text, PRIVATE_FILE);
}
