import type { Stats } from "node:fs";
import { LRUCache } from "lru-cache";
import type { Fault } from "./fault.js";
import { isSameState, type State } from "./stamp.js";
import type { Document } from "./types.js";

export const MEMORY_CHARACTERS = 100_000_000;
const MAX_VERSIONS = 200_000;
const ENTRY_OVERHEAD = 500;

export type Loaded =
  | { document: Document; version?: Version; fault?: undefined; postponed?: true }
  | { document?: Document; version?: undefined; fault: Fault; postponed?: undefined };

/** One state of one file. It is small, so it is kept long after the text has been pushed out. */
export interface Version extends State {
  /** When to try the file again, in milliseconds since 1970. */
  expires: number | undefined;
  /** One without is never skipped, so that each scan reports it. */
  hasText: boolean;
}

export const sizeOf = ({ document }: Loaded): number => (document?.text.length ?? 0) + ENTRY_OVERHEAD;

export interface Memory {
  texts: LRUCache<Version, Loaded>;
  /** Undefined if the file is new or has changed. */
  versionOf(path: string, stats: Stats): Version | undefined;
  addVersion(path: string, stats: Stats, outcome: Omit<Version, keyof State>): Version;
}

export function createMemory(): Memory {
  const texts = new LRUCache<Version, Loaded>({ maxSize: MEMORY_CHARACTERS, sizeCalculation: sizeOf });
  const versions = new LRUCache<string, Version>({
    // Unlike `max`, this sets no room aside in advance.
    maxSize: MAX_VERSIONS,
    sizeCalculation: () => 1,
    dispose: (version) => texts.delete(version),
  });
  return {
    texts,
    versionOf(path, stats) {
      const version = versions.get(path);
      return version && isSameState(version, stats) && !hasExpired(version) ? version : undefined;
    },
    addVersion(path, stats, { expires, hasText }) {
      const { ino, size, mtimeMs, ctimeMs } = stats;
      const version = { ino, size, mtimeMs, ctimeMs, expires, hasText };
      versions.set(path, version);
      return version;
    },
  };
}

export const hasExpired = ({ expires }: { expires?: number }): boolean =>
  expires !== undefined && Date.now() >= expires;
