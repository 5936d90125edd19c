import { isRecord } from "../json.js";
import { clip } from "../text.js";

/** JSON of at most `length` characters that keeps a value's shape, with long texts and lists cut short. */
export function preview(value: unknown, length: number): string {
  let json = "";
  for (let room = length / 2; room >= 25; room /= 2) {
    json = JSON.stringify(shrink(value, room, 5));
    if (json.length <= length) break;
  }
  return clip(json, length);
}

function shrink(value: unknown, room: number, depth: number): unknown {
  if (typeof value === "string")
    return value.length > room ? `${clip(value, room)} (${value.length} characters)` : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "…";
  const entries = isRecord(value) ? Object.entries(value) : undefined;
  if (entries)
    return Object.fromEntries(entries.slice(0, 40).map(([key, field]) => [key, shrink(field, room, depth - 1)]));
  const list = value as unknown[];
  const kept = list.slice(0, Math.ceil(room / 40)).map((item) => shrink(item, room, depth - 1));
  return kept.length < list.length ? [...kept, `… ${list.length - kept.length} more`] : kept;
}
