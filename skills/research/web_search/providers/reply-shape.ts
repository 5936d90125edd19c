import { isRecord } from "@skills/core";
import type { Hit } from "./provider.js";

/** Its message says where a reply differs from the provider's documents. It quotes names, never values. */
export class ShapeChange extends Error {}

/** The provider's name for each field of a hit. */
type Fields = Record<"title" | "link" | "snippet", string> & {
  date?: string;
  /** Whether the provider always sends snippets, so that a reply with none has moved or renamed them. */
  alwaysSnippets?: boolean;
};

/** No provider sends as many, and the time spent on a reply stays bounded. */
const MOST_READ = 200;
/** Where a provider may leave a snippet out, one of these in its place shows that it was renamed. */
const SNIPPET_NAMES = ["snippet", "description", "content", "text", "summary", "excerpt", "body"];

/** The hits in the list at `path`. An odd one is left out, but a list of only odd ones is a change of shape. */
export function hitsAt(body: unknown, path: string, fields: Fields): Hit[] {
  let [list, where] = [body, ""];
  for (const name of path.split(".")) {
    if (!isRecord(list)) throw mismatch(where || "the reply", list, "an object");
    [list, where] = [list[name], where ? `${where}.${name}` : name];
  }
  if (!Array.isArray(list)) throw mismatch(path, list, "a list");

  const read = list.slice(0, MOST_READ).map((item, at) => readHit(item, `${path}[${at}]`, fields));
  const hits = read.filter((hit): hit is Hit => !(hit instanceof ShapeChange));
  if (hits.length === 0 && read.length > 0) throw read[0];
  const has = (name: string) => list.some((item) => name in Object(item));
  if (hits.length > 0 && !has(fields.snippet) && (fields.alwaysSnippets || SNIPPET_NAMES.some(has))) {
    throw mismatch(`${path}[0].${fields.snippet}`, undefined, "text");
  }
  return hits;
}

/**
 * Whether a reply with no list of hits means that there are none: it has the part that repeats the query, and only
 * known parts besides. Results that moved elsewhere must not pass for no results.
 */
export function saysNoHits(body: unknown, echo: string, otherParts: readonly string[]): boolean {
  if (!isRecord(body) || !body[echo]) return false;
  return Object.entries(body).every(
    ([name, part]) => !part || typeof part !== "object" || name === echo || otherParts.includes(name),
  );
}

function readHit(item: unknown, where: string, fields: Fields): Hit | ShapeChange {
  if (!isRecord(item)) return mismatch(where, item, "an object");
  const [title, link, snippet] = [item[fields.title], item[fields.link], item[fields.snippet] ?? ""];
  if (typeof title !== "string") return mismatch(`${where}.${fields.title}`, title, "text");
  if (typeof link !== "string") return mismatch(`${where}.${fields.link}`, link, "text");
  if (typeof snippet !== "string") return mismatch(`${where}.${fields.snippet}`, snippet, "text");
  const date = fields.date && item[fields.date];
  return { title, link, snippet, date: typeof date === "string" ? date : undefined };
}

function mismatch(where: string, value: unknown, expected: string): ShapeChange {
  return new ShapeChange(`${where} is ${kindOf(value)}, but was ${expected}`);
}

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return "missing";
  if (isRecord(value)) return `an object of {${Object.keys(value).slice(0, 5).join(", ")}}`;
  return Array.isArray(value) ? "a list" : typeof value === "string" ? "text" : `a ${typeof value}`;
}
