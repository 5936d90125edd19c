import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { RunEvent } from "../events.js";
import { eventsIn } from "../lines.js";
import { type RunSummary, summarizeRun } from "../summary.js";
import { buildTrace } from "../trace.js";
import { EXTENSION, ifPresent, namesIn, SHARED, traceFile } from "./layout.js";

/** A run's events, or none. Only a leg that resumes nothing can be in a shared file. */
export function eventsOf(root: string, owner: string, id: string): RunEvent[] {
  const [shared, own] = [traceFile(root, owner, id, true), traceFile(root, owner, id)];
  // Other runs' lines are blanked, not parsed, and an error still names the right line.
  const lines = textOf(shared)
    .split("\n")
    .map((line) => (line.includes(id) ? line : ""));
  const whole = eventsIn(lines.join("\n"), shared).filter(({ traceId }) => traceId === id);
  const rest = eventsIn(textOf(own), own);
  // That leg is the first, unless a host tried again under the same id.
  const earlier = rest.findLastIndex(({ at }) => at < (whole[0]?.at ?? 0)) + 1;
  return [...rest.slice(0, earlier), ...whole, ...rest.slice(earlier)];
}

export function summaryOf(root: string, owner: string, id: string): RunSummary | undefined {
  const events = eventsOf(root, owner, id);
  return events.length > 0 ? summarizeRun(buildTrace(events)) : undefined;
}

/** The id of the owner's run that began last. */
export function lastIdOf(root: string, owner: string): string | undefined {
  const names = namesIn(join(root, owner));
  const own = names.findLast((name) => !name.endsWith(SHARED))?.slice(0, -EXTENSION.length);
  for (const name of names.filter((each) => each.endsWith(SHARED)).reverse()) {
    const file = join(root, owner, name);
    const ids = eventsIn(textOf(file), file).map(({ traceId }) => traceId);
    // A write that failed may have left a file with no run.
    if (ids.length > 0) return ids.reduce((last, id) => (id > last ? id : last), own ?? "");
  }
  return own;
}

function textOf(file: string): string {
  return ifPresent(() => readFileSync(file, "utf8")) ?? "";
}
