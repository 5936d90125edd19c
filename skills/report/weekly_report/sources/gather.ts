import { basename } from "node:path";
import type { Context, Input } from "../dist/types.js";
import type { Period } from "../time/period.js";
import { foundFiles, namedFile } from "./files.js";
import { type Gathered, unread } from "./gathered.js";
import { givenItems, webHits } from "./items.js";
import type { Failure } from "./source.js";

/** Reads every source. One that fails is named and done without, unless nothing is left: that is not a quiet week. */
export async function gather(context: Context, input: Input, period: Period): Promise<Required<Gathered>> {
  const { topic, search_web } = input;
  // A model often fills what it does not need with blanks.
  const items = (input.items ?? []).filter((item) => typeof item !== "string" || item.trim());
  const paths = (input.files ?? []).filter((path) => path.trim());
  const folder = input.folder?.trim() || undefined;

  const readers = paths.map((path): [string, () => Promise<Gathered>] => [
    basename(path),
    () => namedFile(context, path, period),
  ]);
  if (folder || (items.length + paths.length === 0 && !search_web)) {
    readers.push(["file_search", () => foundFiles(context, topic, folder, period)]);
  }
  if (search_web) readers.push(["web_search", () => webHits(context, topic, period)]);

  const parts = [givenItems(items, period)];
  const errors: unknown[] = [];
  for (const [title, read] of readers) {
    parts.push(
      await read().catch((error: unknown) => (errors.push(error), { sources: [], failures: [unread(title, error)] })),
    );
  }

  const all = parts.flatMap((part) => part.sources);
  const sources = all.filter(
    ({ kind, location }, at) => kind === "item" || all.findIndex((each) => each.location === location) === at,
  );
  if (errors.length > 0 && sources.every(({ passages }) => passages.length === 0)) throw errors[0];
  const failures: Failure[] = parts.flatMap((part) => part.failures ?? []);
  return { sources, failures, isCut: parts.some(({ isCut }) => isCut) };
}
