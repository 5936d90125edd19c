import { appendFileSync, mkdirSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Caller, callerId } from "../caller.js";
import { SkillError } from "../errors.js";
import { PRIVATE_FILE, PRIVATE_FOLDER, trimFolder, unlessMissing } from "../stores/files.js";
import { ownerKey } from "../stores/store.js";
import type { RunEvent } from "./events.js";
import { buildTrace, type Trace } from "./trace.js";

/** The `v` of each line. Raise it when an event changes form, and keep reading the old one. */
const FORMAT = 1;

export interface TraceFiles {
  /** Pass it as `onEvent`. Each event is on disk when it returns, so a killed run keeps what it did. */
  record(event: RunEvent): void;
  /** A trace of this caller, by its id or `last`. */
  read(id: string, caller?: Caller): Promise<Trace>;
}

/** Traces as JSON Lines: one file for each run, in a folder for each caller, each folder bounded by `maxBytes`. */
export function createTraceFiles(root: string, { maxBytes = 64_000_000 }: { maxBytes?: number } = {}): TraceFiles {
  return {
    record(event) {
      const folder = join(root, ownerKey(event.caller));
      if (event.type === "run.start") mkdirSync(folder, PRIVATE_FOLDER);
      const line = `${JSON.stringify({ v: FORMAT, ...event })}\n`;
      appendFileSync(join(folder, `${event.traceId}.jsonl`), line, PRIVATE_FILE);
      if (event.type === "run.end") trimFolder(folder, maxBytes, event.usage.steps * 400);
    },
    async read(id, caller) {
      const folder = join(root, ownerKey(callerId(caller)));
      const names = ((await readdir(folder).catch(unlessMissing)) ?? []).filter((name) => name.endsWith(".jsonl"));
      const name = id === "last" ? names.sort().at(-1) : names.find((each) => each === `${id}.jsonl`);
      if (!name) {
        const message = id === "last" ? `There are no traces in ${root} yet.` : `There is no trace ${id} in ${root}.`;
        throw new SkillError("not_found", message);
      }
      const file = join(folder, name);
      // What follows the last line break is empty, or a line that a crash cut short.
      const lines = (await readFile(file, "utf8")).split("\n").slice(0, -1);
      return buildTrace(lines.flatMap((line, at) => (line.trim() ? parseLine(line.trim(), `${file}:${at + 1}`) : [])));
    },
  };
}

function parseLine(line: string, where: string): RunEvent {
  let stored: { v?: unknown };
  try {
    stored = Object(JSON.parse(line));
  } catch (cause) {
    throw new SkillError("invalid_trace", `${where} is not JSON. Delete that line to read the rest.`, { cause });
  }
  const { v, ...event } = stored;
  if (v === FORMAT) return event as RunEvent;
  throw new SkillError(
    "invalid_trace",
    `${where} has format ${v}, and this release reads ${FORMAT}. Upgrade to read it.`,
  );
}
