import { isRecord, mapFields, valueAt } from "../json.js";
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
export function referencesIn(text: unknown): [Reference, Path][] {
  const found: [Reference, Path][] = [];
  collect(text, [], found);
  return found;
}

function collect(text: unknown, path: (string | number)[], found: [Reference, Path][]): void {
  if (typeof text !== "object" || text === null) return;
  if (isReference(text)) return void found.push([text, [...path]]);
  for (const key of Object.keys(text)) {
    path.push(Array.isArray(text) ? Number(key) : key);
    collect((text as Record<string, unknown>)[key], path, found);
    path.pop();
  }
}

/** The steps that a text refers to, each once. */
export function sourcesOf(text: unknown): string[] {
  const sources = referencesIn(text).map(([reference]) => partsOf(reference)[0]);
  return sources.length < 2 ? sources : [...new Set(sources)];
}

/** Puts values in place of references. What it puts in is never searched, so data cannot pose as a reference. */
export function substitute(text: unknown, valueOf: (source: string) => unknown): unknown {
  if (isReference(text)) {
    const [source, ...fields] = partsOf(text);
    return valueAt(valueOf(source), fields);
  }
  if (Array.isArray(text)) return text.map((item) => substitute(item, valueOf));
  if (!isRecord(text)) return text;
  return mapFields(text, (field) => substitute(field, valueOf));
}
