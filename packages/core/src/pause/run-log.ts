import { messageOf, SkillError } from "../errors.js";
import { sha256 } from "../hash.js";
import { canonicalJson, tryParse } from "../json.js";
import type { SavedWork } from "./journal.js";
import type { PausedRun, Progress } from "./paused-run.js";

/** Raise it when an entry changes form, and keep reading the old one. */
export const LOG_FORMAT = 1;

/** Where one run records its steps, so that it can go on after its process dies. */
export interface RunLog {
  /** What had been appended when it was opened. */
  readonly entries: readonly string[];
  /** Resolves once the entry is safe. It must reject once another process has opened this log. */
  append(entry: string): Promise<void>;
}

/** A piece of work, by its number and its parent's. A later record of a number replaces the earlier. */
export type LoggedWork = Omit<SavedWork, "inner"> & { n: number; in?: number };

/** What has changed since the entry before. */
export interface LogEntry extends Omit<Progress, "journal"> {
  v: typeof LOG_FORMAT;
  /** A digest of the caller and the call. */
  of: string;
  works: LoggedWork[];
  /** In the first entry of a resume: the paused run, and the name under which this log claims its approval. */
  answered?: { run: Omit<PausedRun, keyof Progress>; claimant: string };
}

export interface OpenLog {
  store: RunLog;
  of(): string;
  /** An earlier process wrote to it. */
  reopened: boolean;
  /** The run had gone on from its approval. */
  wentOn: boolean;
  answered: LogEntry["answered"];
  progress: Progress | undefined;
  /** The highest number of any work. */
  last: number;
}

/** Reads a log, and refuses one that was written for another `call`. */
export function openLog(store: RunLog, call: unknown): OpenLog {
  let digest: string | undefined;
  const of = (): string => (digest ??= sha256(canonicalJson(call)));
  const entries = store.entries.map(parseEntry);
  if (entries.some((entry) => entry.of !== of())) {
    throw new SkillError("invalid_options", "This log is of another call or caller. Give each run a log of its own.");
  }
  return { store, of, reopened: entries.length > 0, ...fold(entries) };
}

/** Makes a paused run, with its answer, the log's first entry. */
export async function logAnswered(log: OpenLog, paused: PausedRun): Promise<OpenLog> {
  const { traceId, taskId, usage, readPrivate, deeds, journal, ...run } = paused;
  const works: LoggedWork[] = [];
  function add({ inner = [], ...work }: SavedWork, parent?: number): void {
    const n = works.length + 1;
    works.push({ ...work, n, in: parent });
    for (const each of inner) add(each, n);
  }
  for (const work of journal) add(work);
  const answered = { run, claimant: crypto.randomUUID() };
  const entry: LogEntry = { v: LOG_FORMAT, of: log.of(), traceId, taskId, usage, readPrivate, deeds, works, answered };
  await log.store.append(JSON.stringify(entry)).catch((cause: unknown) => Promise.reject(logFailure(cause)));
  return { ...log, ...fold([entry]) };
}

export function logFailure(cause: unknown): SkillError {
  const message = `The run stopped, because its log could not be written. ${messageOf(cause)}`;
  return new SkillError("log_failed", message, { retryable: true, cause });
}

function parseEntry(text: string, at: number): LogEntry {
  const entry = tryParse(text) as LogEntry | undefined;
  if (!entry) throw new SkillError("invalid_file", `Entry ${at + 1} of the run's log is not JSON, so it cannot go on.`);
  if (entry.v === LOG_FORMAT) return entry;
  throw new SkillError(
    "invalid_file",
    `The run's log has format ${entry.v}, and this release reads ${LOG_FORMAT}. Upgrade.`,
  );
}

function fold(entries: LogEntry[]): Pick<OpenLog, "wentOn" | "answered" | "progress" | "last"> {
  const works = new Map<number, LoggedWork & SavedWork>();
  for (const entry of entries) for (const work of entry.works) works.set(work.n, work);
  const inOrder = [...works.values()].sort((a, b) => a.n - b.n);
  const journal: SavedWork[] = [];
  for (const { in: parent, ...work } of inOrder) {
    works.set(work.n, work);
    (parent === undefined ? journal : (works.get(parent)!.inner ??= [])).push(work);
  }
  const latest = entries.at(-1);
  return {
    wentOn: entries.length > 1,
    answered: entries[0]?.answered,
    progress: latest && { ...latest, journal, deeds: entries.flatMap(({ deeds }) => deeds) },
    last: inOrder.at(-1)?.n ?? 0,
  };
}
