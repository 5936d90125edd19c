import { lstatSync, type Stats } from "node:fs";
import { basename } from "node:path";
import { LRUCache } from "lru-cache";
import type { DiskCache, Entry } from "./disk-cache.js";
import { type Extracted, type Fault, overLimit, systemFault, unreadable } from "./fault.js";
import { typeOf } from "./file-type.js";
import { plainText } from "./formats/plain.js";
import { parseInWorker } from "./parse-in-worker.js";
import { readBytes } from "./read-bytes.js";
import { isSettled, stampOf } from "./stamp.js";
import type { Document, Limits } from "./types.js";

const MEMORY_CHARACTERS = 100_000_000;
const ENTRY_OVERHEAD = 500;
/** A timeout may be the fault of a busy machine, but waiting for it on every search would be worse. */
const RETRY_TIMEOUT_AFTER_MS = 3_600_000;

export type Loaded =
  | { document: Document; fault?: undefined; postponed?: true }
  | { document?: Document; fault: Fault; postponed?: undefined };

interface Request {
  signal: AbortSignal | undefined;
  /** The `performance.now()` after which no file is opened. */
  until?: number;
}

/** Gives a file's text from memory, from the disk cache or from the file. Pass only paths that passed the guards. */
export function createLoader(limits: Limits, disk: DiskCache | undefined) {
  const memory = new LRUCache<string, Omit<Entry, "extracted"> & { loaded: Loaded }>({
    maxSize: MEMORY_CHARACTERS,
    sizeCalculation: ({ loaded }) => (loaded.document?.text.length ?? 0) + ENTRY_OVERHEAD,
  });
  // Other limits may give another result.
  const terms = [limits.maxBytes, limits.maxUnzippedBytes, limits.maxPages, limits.timeout].join(" ");

  return async function load(path: string, { signal, until = Infinity }: Request): Promise<Loaded> {
    const stats = orFault(() => lstatSync(path));
    if ("reason" in stats) return { fault: stats };
    if (!stats.isFile()) return { fault: unreadable("It is a folder, a pipe or a device, not a regular file.") };
    const type = typeOf(path);
    if (!type) return { fault: unreadable("Only pdf, docx, xlsx, md and txt files are read. Save it as one.") };
    if (stats.size > limits.maxBytes) return describe(path, stats, overLimit("bytes", limits, "maxBytes"));

    const stamp = `${stampOf(stats)} ${terms}`;
    const remembered = memory.get(path);
    if (isCurrent(remembered, stamp)) return remembered.loaded;
    const remember = ({ extracted, expires }: Entry): Loaded => {
      const loaded = describe(path, stats, extracted);
      memory.set(path, { stamp, expires, loaded });
      return loaded;
    };

    // Plain text is read as fast as a copy of it would be, so none is made.
    const isPlain = type === "md" || type === "txt";
    const stored = isPlain ? undefined : disk?.get(path);
    if (isCurrent(stored, stamp)) return remember(stored);
    if (performance.now() >= until) return { document: describe(path, stats, { text: "" }).document, postponed: true };

    const settled = isSettled(stats);
    const bytes = orFault(() => readBytes(path, stats));
    if ("reason" in bytes) return describe(path, stats, bytes);
    const extracted = await (isPlain ? plainText(bytes) : parseInWorker({ type, bytes, limits }, signal));
    if (!settled) return describe(path, stats, extracted);

    const timedOut = "code" in extracted && extracted.code === "timeout";
    const entry = { stamp, extracted, expires: timedOut ? Date.now() + RETRY_TIMEOUT_AFTER_MS : undefined };
    if (!isPlain) await disk?.set(path, entry);
    return remember(entry);
  };
}

function isCurrent<Kept extends Omit<Entry, "extracted">>(kept: Kept | undefined, stamp: string): kept is Kept {
  return kept?.stamp === stamp && (kept.expires === undefined || Date.now() < kept.expires);
}

function describe(path: string, { size, mtime }: Stats, extracted: Extracted): Loaded & { document: Document } {
  const text = "text" in extracted ? extracted.text : "";
  const document = Object.freeze({ path, name: basename(path), size, modified: mtime.toISOString(), text });
  return "text" in extracted ? { document } : { document, fault: extracted };
}

function orFault<Value>(act: () => Value): Value | Fault {
  try {
    return act();
  } catch (error) {
    return systemFault(error);
  }
}
