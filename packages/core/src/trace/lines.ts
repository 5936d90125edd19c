import { SkillError } from "../errors.js";
import type { RunEvent } from "./events.js";

/** The `v` of each line. Raise it when an event or a summary changes form, and keep reading the old one. */
export const FORMAT = 1;

/** One event as it is stored, with its line break. */
export function eventLine(event: RunEvent): string {
  return `{"v":${FORMAT},${JSON.stringify(event).slice(1)}\n`;
}

/** What a stored line holds, or undefined if it is damaged. `where` names it in the error for a newer format. */
export function parseLine<Stored>(line: string, where: () => string): Stored | undefined {
  let parsed: { v?: unknown };
  try {
    parsed = Object(JSON.parse(line));
  } catch {
    return undefined;
  }
  const { v, ...stored } = parsed;
  if (v === undefined) return undefined;
  if (v === FORMAT) return stored as Stored;
  throw new SkillError(
    "invalid_trace",
    `${where()} has format ${v}, and this release reads ${FORMAT}. Upgrade to read it.`,
  );
}

/** The events in a trace's text. A damaged line loses only itself, and leaves a warning unless a crash explains it. */
export function eventsIn(text: string, source: string): RunEvent[] {
  const events: RunEvent[] = [];
  let damaged: number | undefined;
  for (const [at, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const event = parseLine<RunEvent>(line.trim(), () => `${source}:${at + 1}`);
    if (!event) {
      damaged ??= at + 1;
      continue;
    }
    if (damaged && event.type !== "run.start") {
      const message = `Line ${damaged} of this trace is damaged, and was left out.`;
      events.push({ type: "warning", traceId: event.traceId, at: event.at, caller: event.caller, message });
    }
    damaged = undefined;
    events.push(event);
  }
  return events;
}
