// The index of when each job next needs a worker: due/DAY/SLOT/TIME.OWNER.ID.REVISION.RANDOM.
// A worker opens only the folders whose time has come, so jobs that are due later cost it nothing.
import { randomBytes } from "node:crypto";
import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { ignoring } from "./errors.js";
import { namesIn, type Place } from "./files.js";

/** The milliseconds that a folder spans at each level: about a day, then 100 seconds. */
const SPANS = [1e8, 1e5];
const MARK = /^\d+\.[0-9a-f]+\.[0-9a-f]+\.\d+\.[0-9a-f]+(\.gone)?$/;

/** An entry in the timeline, for one revision of one job. */
export interface Mark {
  file: string;
  at: number;
  owner: string;
  id: string;
  revision: number;
}

export function markFile({ folder }: Place, { at, owner, id, revision }: Omit<Mark, "file">): string {
  const name = [at, owner, id, revision, randomBytes(4).toString("hex")].join(".");
  return join(folder, "due", ...SPANS.map((span) => String(Math.floor(at / span))), name);
}

/** The marks up to now, the earliest first. It removes the folders that they have left empty. */
export function dueMarks({ folder }: Place): AsyncGenerator<Mark> {
  return marksIn(join(folder, "due"), SPANS, Date.now());
}

async function* marksIn(folder: string, [span, ...finer]: number[], now: number): AsyncGenerator<Mark> {
  const names = await namesIn(folder, span ? /^\d+$/ : MARK);
  const entries = names.map((name) => ({ name, at: parseInt(name) * (span ?? 1) })).filter(({ at }) => at <= now);
  for (const { name, at } of entries.sort((a, b) => a.at - b.at)) {
    const file = join(folder, name);
    if (span) {
      yield* marksIn(file, finer, now);
      // Marks are never written into the past, so nobody is about to use this folder.
      if (at + 2 * span < now) await rmdir(file).catch(ignoring("ENOENT", "ENOTEMPTY", "EEXIST"));
    } else {
      const [, owner, id, revision] = name.split(".");
      yield { file, at, owner: owner!, id: id!, revision: Number(revision) };
    }
  }
}
