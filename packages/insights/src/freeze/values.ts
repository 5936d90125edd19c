import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@skills/core";
import { sha256 } from "@skills/core/internal";

const LONGEST_KEPT = 4000;
const DIGEST = "\0sha256:";
/** What the secret filter or a redaction hook leaves. Two of these may stand for different values. */
const MASK = /^(\[[^\]]*\]|<[^>]*>|\*+)$/;
const SHORTEST_TELLING = 8;

/** A long text is only ever compared, so a digest stands for it, and a thousand runs fit in memory. */
export function shrunk(value: unknown): unknown {
  if (typeof value === "string") return value.length > LONGEST_KEPT ? DIGEST + sha256(value) : value;
  if (Array.isArray(value)) return value.map(shrunk);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shrunk(field)]));
}

export const isMasked = (value: unknown): boolean => typeof value === "string" && MASK.test(value);

/** The record holds all of it, as it was. */
export function isWhole(value: unknown): boolean {
  for (const [part] of partsIn(value))
    if (isMasked(part) || (typeof part === "string" && part.startsWith(DIGEST))) return false;
  return true;
}

/** A value and all that is inside it, each with its path. */
export function* partsIn(value: unknown, fields: string[] = []): Generator<[unknown, string[]]> {
  yield [value, fields];
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) yield* partsIn(part, [...fields, key]);
}

/** Each path at which `whole` holds `wanted`, the shortest first. */
export function placesOf(wanted: unknown, whole: unknown): string[][] {
  const found: string[][] = [];
  for (const [part, fields] of partsIn(whole))
    if (typeof part === typeof wanted && isDeepStrictEqual(part, wanted)) found.push(fields);
  return found.sort((a, b) => a.length - b.length);
}

export function varies(values: readonly unknown[]): boolean {
  return values.some((value) => !isDeepStrictEqual(value, values[0]));
}

/** Meeting these values again elsewhere is no coincidence, as it may be for a lone `5`, `"en"` or `true`. */
export function isTelling(values: readonly unknown[]): boolean {
  const plain = (value: unknown): boolean => typeof (value ?? false) === "boolean" || isMasked(value);
  const given = values.filter((value) => !plain(value));
  const isLong = (value: unknown): boolean =>
    Buffer.byteLength(typeof value === "string" ? value : JSON.stringify(value)) >= SHORTEST_TELLING;
  return varies(given) || given.some(isLong);
}
