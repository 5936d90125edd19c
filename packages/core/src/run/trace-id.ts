import { SkillError } from "../errors.js";
import { show } from "../json.js";

/** Spelling a number this large is slow, and many runs begin in one millisecond. */
let latest = { at: NaN, text: "" };

/** Ids sort by time. One grants nothing, so it need not be unguessable, and loading `crypto` slows a start. */
export function newTraceId(now: number = Date.now()): string {
  if (now !== latest.at) latest = { at: now, text: Math.floor(now).toString(36).padStart(9, "0") };
  return `${latest.text}-${sixRandomDigits()}${sixRandomDigits()}`;
}

function sixRandomDigits(): string {
  return ((Math.random() * 2 ** 24) | 0).toString(16).padStart(6, "0");
}

/** An id becomes part of a path, so no other form is let through. */
export function isTraceId(id: unknown): boolean {
  return typeof id === "string" && /^[0-9a-z]{9}-[0-9a-f]{12}$/.test(id);
}

export function checkTraceId(id: string): string {
  if (isTraceId(id)) return id;
  throw new SkillError("invalid_options", `traceId is ${show(id)}, but must come from newTraceId().`, { acted: false });
}
