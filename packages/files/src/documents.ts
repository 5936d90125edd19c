import { lstatSync, type Stats } from "node:fs";
import { basename } from "node:path";
import type { DiskCache, Entry } from "./disk-cache.js";
import { type Extracted, type Fault, overLimit, systemFault, unreadable } from "./fault.js";
import { typeOf } from "./file-type.js";
import { plainText } from "./formats/plain.js";
import { createMemory, hasExpired, type Loaded, MEMORY_CHARACTERS, sizeOf, type Version } from "./memory.js";
import { parseInWorker } from "./parse-in-worker.js";
import { readBytes } from "./read-bytes.js";
import { isSettled, stampOf } from "./stamp.js";
import type { Document, FileType, Limits } from "./types.js";

/** A timeout may be the fault of a busy machine, but waiting for it on every search would be worse. */
const RETRY_TIMEOUT_AFTER_MS = 3_600_000;

/** One read or one scan. */
export interface Request {
  signal: AbortSignal | undefined;
  /** The `performance.now()` after which no file is opened. */
  until?: number;
  /** The characters that it has loaded so far. */
  loaded: number;
}

/** No promise is made for what is in memory. */
export type Loading = Loaded | Promise<Loaded>;
type Skip = (version: Version) => boolean;

interface Load {
  (path: string, request: Request): Loading;
  /** Gives nothing for a file that is unchanged and that `skip` declines. */
  (path: string, request: Request, skip: Skip): Loading | undefined;
}

/** Gives a file's text from memory, from the disk cache or from the file. Pass only paths that passed the guards. */
export function createLoader(limits: Limits, disk: DiskCache | undefined): Load {
  const memory = createMemory();
  // Other limits may give another result.
  const terms = [limits.maxBytes, limits.maxUnzippedBytes, limits.maxPages, limits.timeout].join(" ");

  function load(path: string, request: Request, skip?: Skip): Loading | undefined {
    const stats = orFault(() => lstatSync(path));
    if ("reason" in stats) return { fault: stats };
    if (!stats.isFile()) return { fault: unreadable("It is a folder, a pipe or a device, not a regular file.") };
    const version = memory.versionOf(path, stats);
    if (version?.hasText && skip?.(version)) return undefined;
    const remembered = version && memory.texts.get(version);
    if (!remembered) return loadAnew(path, stats, version, request);
    request.loaded += sizeOf(remembered);
    return remembered;
  }

  async function loadAnew(path: string, stats: Stats, known: Version | undefined, request: Request): Promise<Loaded> {
    const type = typeOf(path);
    if (!type) return { fault: unreadable("Only pdf, docx, xlsx, md and txt files are read. Save it as one.") };
    if (stats.size > limits.maxBytes) return describe(path, stats, overLimit("bytes", limits, "maxBytes"));

    const remember = ({ extracted, expires }: Omit<Entry, "stamp">): Loaded => {
      const hasText = "text" in extracted;
      const version = hasText && known?.hasText ? known : memory.addVersion(path, stats, { expires, hasText });
      const loaded = describe(path, stats, extracted);
      if (!loaded.fault) loaded.version = version;
      // A scan of more than fits would push out its own first files, and the next scan would find none of them.
      if ((request.loaded += sizeOf(loaded)) > MEMORY_CHARACTERS) return loaded;
      // A copy: were the originals to last, V8 would take all later ones for long-lived, and let their texts pile up.
      const kept = { ...loaded, document: Object.freeze({ ...loaded.document }) };
      memory.texts.set(version, kept);
      return kept;
    };

    // Plain text is read as fast as a copy of it would be, so none is made.
    const stamp = isPlain(type) ? undefined : `${stampOf(stats)} ${terms}`;
    const stored = stamp && disk?.get(path);
    if (stored && stored.stamp === stamp && !hasExpired(stored)) return remember(stored);
    if (performance.now() >= (request.until ?? Infinity)) {
      return { document: describe(path, stats, { text: "" }).document, postponed: true };
    }

    const settled = isSettled(stats);
    const bytes = orFault(() => readBytes(path, stats));
    if ("reason" in bytes) return describe(path, stats, bytes);
    const extracted = await (isPlain(type) ? plainText(bytes) : parseInWorker({ type, bytes, limits }, request.signal));
    if (!settled) return describe(path, stats, extracted);

    const timedOut = "code" in extracted && extracted.code === "timeout";
    const expires = timedOut ? Date.now() + RETRY_TIMEOUT_AFTER_MS : undefined;
    if (stamp) await disk?.set(path, { stamp, extracted, expires });
    return remember({ extracted, expires });
  }

  return load as Load;
}

const isPlain = (type: FileType): type is "md" | "txt" => type === "md" || type === "txt";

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
