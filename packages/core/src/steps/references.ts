import { isRecord, own } from "../json.js";
import type { Reference, Step } from "../manifest/manifest.js";
import type { Path } from "../schema/json-schema.js";

export function isReference(value: unknown): value is Reference {
  return isRecord(value) && "$from" in value;
}

export function idOf(step: Step): string {
  return step.id ?? step.skill;
}

/** `hits[0].link` and `hits.0.link` both give `hits`, `0`, `link`. */
export function partsOf({ $from }: Reference): [source: string, ...fields: string[]] {
  return $from.replace(/\[(\d+)\]/g, ".$1").split(".") as [string, ...string[]];
}

/** Every reference in a step's own text, with where it stands. */
export function referencesIn(text: unknown, path: Path = [], found: [Reference, Path][] = []): [Reference, Path][] {
  if (isReference(text)) found.push([text, path]);
  else if (Array.isArray(text)) text.forEach((item, at) => item && referencesIn(item, path.concat(at), found));
  else if (isRecord(text)) {
    for (const key of Object.keys(text))
      if (typeof text[key] === "object") referencesIn(text[key], path.concat(key), found);
  }
  return found;
}

export function sourcesOf(text: unknown): Set<string> {
  return new Set(referencesIn(text).map(([reference]) => partsOf(reference)[0]));
}

/** Puts values in place of references. What it puts in is never searched, so data cannot pose as a reference. */
export function substitute(text: unknown, valueOf: (source: string) => unknown): unknown {
  if (isReference(text)) {
    const [source, ...fields] = partsOf(text);
    const read = (value: unknown, field: string): unknown =>
      typeof value === "object" && value !== null ? own(value as Record<string, unknown>, field) : undefined;
    return fields.reduce(read, valueOf(source));
  }
  if (Array.isArray(text)) return text.map((item) => substitute(item, valueOf));
  if (!isRecord(text)) return text;
  return Object.fromEntries(Object.entries(text).map(([key, field]) => [key, substitute(field, valueOf)]));
}
