import { SkillError } from "../errors.js";
import { show } from "../json.js";

/** Ids sort by time. One grants nothing, so it need not be unguessable, and loading `crypto` slows a start. */
export function newTraceId(now: number = Date.now()): string {
  const random = Math.floor(Math.random() * 2 ** 48);
  return `${Math.floor(now).toString(36).padStart(9, "0")}-${random.toString(16).padStart(12, "0")}`;
}

/** An id becomes part of a path, so no other form is let through. */
export function isTraceId(id: unknown): boolean {
  return typeof id === "string" && /^[0-9a-z]{9}-[0-9a-f]{12}$/.test(id);
}

export function checkTraceId(id: string): string {
  if (isTraceId(id)) return id;
  throw new SkillError("invalid_options", `traceId is ${show(id)}, but must come from newTraceId().`, { acted: false });
}
