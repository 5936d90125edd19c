import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@skills/core";
import type { Part } from "./schemas.js";
import { isMasked, isTelling } from "./values.js";

/** A place in a step that no earlier step fills, and so an input must. */
export class Slot {
  constructor(
    readonly use: {
      name: string;
      step: string;
      /** Below the step's `with`. */
      path: string[];
      part: Part;
      required: boolean;
      /** One for each run. */
      values: unknown[];
      /** Why it is not wired, though some runs copied it from a step. */
      doubt?: string;
    },
  ) {}
}

/** A value that an earlier step or the current item gives. */
export class Wire {
  constructor(
    readonly $from: string,
    /** Names it in a list of wires that the contracts forbid. */
    readonly key: string,
    /** Where it stands in its step, such as `with.title`. */
    readonly at: string,
  ) {}
}

type Named = Pick<Slot["use"], "name" | "values">;

/** Every run gave both the same value, and that is no coincidence. */
export function isOneValue(a: Named, b: Named): boolean {
  if (!isDeepStrictEqual(a.values, b.values) || a.values.some(isMasked)) return false;
  return a.name === b.name || isTelling(a.values) || a.values.some((value) => typeof value === "string" && value);
}

/** A step's text with each slot and wire replaced. */
export function mapLeaves(text: unknown, replace: (leaf: Slot | Wire) => unknown): unknown {
  if (text instanceof Slot || text instanceof Wire) return replace(text);
  if (Array.isArray(text)) return text.map((item) => mapLeaves(item, replace));
  if (!isRecord(text)) return text;
  return Object.fromEntries(Object.entries(text).map(([key, field]) => [key, mapLeaves(field, replace)]));
}

export function leavesIn(text: unknown): (Slot | Wire)[] {
  const leaves: (Slot | Wire)[] = [];
  mapLeaves(text, (leaf) => leaves.push(leaf));
  return leaves;
}

export const slotsIn = (text: unknown): Slot[] => leavesIn(text).filter((leaf) => leaf instanceof Slot);
export const wiresIn = (text: unknown): Wire[] => leavesIn(text).filter((leaf) => leaf instanceof Wire);

/** The stem, or the stem with a number if that is taken. */
export function freeName(stem: string, taken: (name: string) => boolean): string {
  let name = stem;
  for (let count = 2; taken(name); count++) name = `${stem}_${count}`;
  return name;
}
