import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createFileStore } from "@skills/core";
import { createHome, defaultHome, sha256 } from "@skills/core/internal";
import type { Extracted } from "./fault.js";

/** Raise it when the entry's shape changes, or when a file would now give another text. */
const VERSION = 1;
const MAX_BYTES = 512_000_000;

export interface Entry {
  /** The state of the file that it was made from. */
  stamp: string;
  extracted: Extracted;
  /** When to try the file again, in milliseconds since 1970. */
  expires?: number;
}

export interface DiskCache {
  get(path: string): Entry | undefined;
  set(path: string, entry: Entry): Promise<void>;
}

/** Never throws: on a full or read-only disk, or with a damaged entry, the file is only read again. */
export function openDiskCache(): DiskCache {
  const home = defaultHome();
  const folder = join(home, "files", "text");
  const store = createFileStore(folder, { maxBytes: MAX_BYTES });
  const keyOf = (path: string) => sha256(path);
  let prepared: Promise<void> | undefined;

  async function prepare(): Promise<void> {
    for (const outer of [home, join(home, "files")]) createHome(outer);
  }

  return {
    // Not store.get, whose five trips to the thread pool for each entry would add half to the time of a cached search.
    get(path) {
      try {
        const entry = JSON.parse(readFileSync(join(folder, `${keyOf(path)}.json`), "utf8"));
        return entry.version === VERSION ? entry : undefined;
      } catch {
        return undefined;
      }
    },
    set: (path, entry) =>
      (prepared ??= prepare())
        .then(() => store.set(keyOf(path), JSON.stringify({ version: VERSION, ...entry })))
        .catch(() => void (prepared = undefined)),
  };
}
