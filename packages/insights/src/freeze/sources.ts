import { isDeepStrictEqual } from "node:util";
import { valueAt } from "@skills/core/internal";
import { outputOf } from "./read-run.js";
import { declaredIn, listOfParts, type Part, partAt, wholeOf } from "./schemas.js";
import type { Hint, Move } from "./types.js";
import { isMasked, isTelling, placesOf } from "./values.js";

/** One recorded call: which run, and which item of its `each`. */
export interface Seen {
  run: number;
  call: number;
}

/** What a reference may start from: an earlier step, or the current item. */
export interface Source {
  id: string;
  /** Absent for the item. */
  skill?: string;
  part: Part;
  valueIn(seen: Seen): unknown;
}

export interface Place {
  source: Source;
  fields: string[];
}

/** A step's output, from its move in each run. */
export function sourceOf(id: string, moves: readonly Move[]): Source {
  const { listing, each } = moves[0]!;
  const [part, outputs] = [wholeOf(listing.skill.output), moves.map(outputOf)];
  return { id, skill: listing.skill.name, part: each ? listOfParts(part) : part, valueIn: ({ run }) => outputs[run] };
}

export const readPlace = ({ source, fields }: Place, seen: Seen): unknown => valueAt(source.valueIn(seen), fields);
export const partOf = ({ source, fields }: Place): Part => fields.reduce(partAt, source.part);

export function referenceTo({ source, fields }: Place): string {
  return source.id + fields.map((field) => (/^\d+$/.test(field) ? `[${field}]` : `.${field}`)).join("");
}

export function placesFor(hints: readonly Hint[], sources: readonly Source[]): Place[] {
  const distinct = new Map(hints.map((hint) => [JSON.stringify(hint), hint]));
  return [...distinct.values()].flatMap(({ skill, fields }) =>
    sources.filter((source) => source.skill === skill).map((source) => ({ source, fields })),
  );
}

/** The places that a plan named, and that held these values in every call. A secret's mask cannot speak against one. */
export function namedPlaces(hints: Hint[], sources: Source[], seen: Seen[], values: unknown[]): Place[] {
  return placesFor(hints, sources).filter((place) =>
    seen.every((one, at) => isMasked(values[at]) || isDeepStrictEqual(readPlace(place, one), values[at])),
  );
}

/** The places that held these values in every call, though no plan named them. */
export function copiedPlaces(sources: Source[], seen: Seen[], values: unknown[]): Place[] {
  if (!isTelling(values)) return [];
  const first = values.findIndex((value) => value !== undefined);
  return sources
    .flatMap((source) => placesOf(values[first], source.valueIn(seen[first]!)).map((fields) => ({ source, fields })))
    .filter((place) => seen.every((one, at) => isDeepStrictEqual(readPlace(place, one), values[at])));
}

/** A field that no contract declares, such as the key of a map, may itself be a user's data. */
export function undeclaredField(place: Place, seen: Seen, allowed: readonly string[]): string | undefined {
  let [part, value] = [place.source.part, place.source.valueIn(seen)];
  for (const field of place.fields) {
    const isKnown = Array.isArray(value) || declaredIn(part).includes(field) || allowed.includes(field);
    if (!isKnown || field.includes(".")) return field;
    [part, value] = [partAt(part, field), valueAt(value, [field])];
  }
  return undefined;
}
