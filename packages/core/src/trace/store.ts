import { type Caller, callerId } from "../caller.js";
import { SkillError } from "../errors.js";
import { show } from "../json.js";
import { checkCounts } from "../run/options.js";
import type { RunEvent } from "./events.js";
import type { TraceSink } from "./recording.js";
import type { RunSummary } from "./summary.js";
import type { Trace } from "./trace.js";

export const RUN_STATUSES = ["done", "degraded", "failed", "paused", "unfinished"] as const;

export interface RunFilter {
  /** Whose runs. Left out, those that were made for no caller. */
  caller?: Caller;
  /** Every caller's runs, for whoever operates the host. */
  everyone?: boolean;
  /** Runs that called this skill, at any depth, or were begun by that name. */
  skill?: string;
  /** With `skill`, that skill's version. `1.2` stands for every `1.2.x`. */
  version?: string;
  /** `degraded` runs are `done` too. With `skill`, `failed` also finds the runs that went on after that skill failed or was refused. */
  status?: (typeof RUN_STATUSES)[number];
  /** When the run began, in milliseconds since 1970: from `since`, and before `until`. */
  since?: number;
  until?: number;
  /** The last trace id of the page before. */
  before?: string;
  /** Default: 100. It may be Infinity. */
  limit?: number;
}

/** Where runs are kept. A read sees all that was recorded through the same store. */
export interface TraceStore extends TraceSink {
  /** Resolves once all that was recorded is stored, and rejects if some of it was lost and nobody has been told. */
  flush(): Promise<void>;
  /** The events of this caller's run, by its id or `last`. Throws `not_found` for any other. */
  events(id: string, caller?: Caller): Promise<RunEvent[]>;
  read(id: string, caller?: Caller): Promise<Trace>;
  /** Newest first, by trace id. The summaries may be shared between calls, so do not change them. */
  list(filter?: RunFilter): Promise<RunSummary[]>;
  /** Removes this caller's traces and summaries. */
  deleteCaller(caller: Caller | undefined): Promise<void>;
}

/** Checks a filter, and gives its test and its limit, so that every store filters alike. */
export function runFilter(filter: RunFilter = {}): { matches(run: RunSummary): boolean; limit: number } {
  const { everyone, skill, version, status, since = -Infinity, until = Infinity, before, limit = 100 } = filter;
  const caller = callerId(filter.caller);
  const refusal = (message: string): SkillError => new SkillError("invalid_options", message);
  checkCounts({ limit });
  if (status !== undefined && !RUN_STATUSES.includes(status))
    throw refusal(`status is ${show(status)}, but must be one of ${RUN_STATUSES.join(", ")}.`);
  for (const [name, time] of Object.entries({ since, until })) {
    if (typeof time !== "number" || Number.isNaN(time))
      throw refusal(`${name} is ${show(time)}, but must be milliseconds since 1970.`);
  }

  const series = `${version}.`;
  const isWanted = (call: RunSummary["calls"][number]): boolean =>
    (skill === undefined || call.skill === skill) &&
    (version === undefined || call.version === version || call.version.startsWith(series));
  // A call that was refused reached no version.
  const wasRefused = (run: RunSummary): boolean => version === undefined && run.refused?.includes(skill!) === true;
  const hasStatus = (run: RunSummary): boolean =>
    run.status === status ||
    (status === "degraded" && run.degraded === true) ||
    (status === "failed" && wasRefused(run)) ||
    (status === "failed" && skill !== undefined && run.calls.some((call) => call.status === status && isWanted(call)));
  const matches = (run: RunSummary): boolean =>
    // A caller that is named always narrows, so that `everyone` from a query string cannot widen a caller's view.
    (run.caller === caller || (everyone === true && caller === undefined)) &&
    run.at >= since &&
    run.at < until &&
    (before === undefined || run.traceId < before) &&
    (status === undefined || hasStatus(run)) &&
    ((version === undefined && (skill === undefined || run.name === skill)) ||
      run.calls.some(isWanted) ||
      wasRefused(run));
  return { matches, limit };
}
