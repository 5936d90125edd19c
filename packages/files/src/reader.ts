import { SkillError, type ToolRequest } from "@skills/core";
import { openDiskCache } from "./disk-cache.js";
import { createLoader, type Loading } from "./documents.js";
import { limitsOf } from "./limits.js";
import { locate, type Place } from "./locate.js";
import { pacer, stopIfAborted } from "./pace.js";
import { pathInside, rootsFor } from "./roots.js";
import type { Document, Files, FilesOptions, ScanReport } from "./types.js";
import { walk } from "./walk.js";

/** Files loaded together, so that waiting for the disk and parsing overlap. */
const BATCH = 8;
/** The most files passed over between two looks at the clock. */
const STRIDE = 256;

type Call = Partial<ToolRequest>;
/** The tool's methods, each with the call that it serves as its first parameter. */
export type Reader = {
  [Name in keyof Files]: (call: Call, ...rest: Parameters<Files[Name]>) => ReturnType<Files[Name]>;
};

/** Callers share the caches, which is safe because the guards run afresh on every call, before any look-up. */
export function createReader(options: FilesOptions): Reader {
  const limits = limitsOf(options);
  const load = createLoader(limits, options.diskCache === false ? undefined : openDiskCache());

  async function read({ caller, signal }: Call, asked: string): Promise<Document> {
    stopIfAborted(signal);
    const { path } = await locate(asked, await rootsFor(caller, options));
    const { document, fault } = await load(path, { signal, loaded: 0 });
    if (!fault) return document;
    throw new SkillError(fault.code, `${asked}: ${fault.reason}`, { details: { reason: fault.reason } });
  }

  async function scan({ caller, signal }: Call, ...[scope, visit]: Parameters<Files["scan"]>): Promise<ScanReport> {
    const { folder, type, readFor = Infinity, skip } = scope;
    const request = { signal, until: performance.now() + readFor, loaded: 0 };
    const roots = await rootsFor(caller, options);
    const asked = folder === undefined ? roots.map(({ real }) => real) : [folder];
    const starts = await Promise.all(asked.map((path) => locate(path, roots)));
    const { documents, unreadable } = await walk(starts, { roots, type, maxFiles: limits.maxFiles, signal });

    const pace = pacer(signal);
    let postponed = 0;
    for (let at = 0; at < documents.length;) {
      await pace();
      const batch: [place: Place, loading: Loading][] = [];
      for (const end = at + STRIDE; at < Math.min(end, documents.length) && batch.length < BATCH; at++) {
        const place = documents[at]!;
        const loading = load(
          place.path,
          request,
          (version) => skip?.(version, pathInside(place.root, place.path)) ?? false,
        );
        if (loading) batch.push([place, loading]);
      }
      const results = await Promise.all(batch.map(([, loading]) => loading));
      for (const [index, loaded] of results.entries()) {
        const [{ path, root }] = batch[index]!;
        if (loaded.fault) unreadable.push({ path, reason: loaded.fault.reason });
        if (loaded.postponed) postponed++;
        if (loaded.document) visit(loaded.document, pathInside(root, path), loaded.version);
      }
    }
    return { unreadable, postponed };
  }

  return { read, scan };
}
