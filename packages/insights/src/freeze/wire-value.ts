// Where each value of one step's input comes from, judged by every recorded call of that step.
import { isRecord } from "@skills/core";
import { hasDefault, valueAt } from "@skills/core/internal";
import { declaredIn, isClosed, isRequired, type Part, partAt } from "./schemas.js";
import { isOneValue, leavesIn, Slot, Wire } from "./slots.js";
import {
  copiedPlaces,
  namedPlaces,
  type Place,
  referenceTo,
  type Seen,
  type Source,
  undeclaredField,
} from "./sources.js";
import type { Hint, Move } from "./types.js";
import { isTelling, placesOf, varies } from "./values.js";

export interface Rules {
  /** Undeclared fields whose names may be written. */
  fields: readonly string[];
  /** The keys of wires that the contracts do not allow, each with the reason. */
  forbidden: ReadonlyMap<string, string>;
  /** The values that users are known to give. */
  given: readonly Slot[];
}

export interface StepEvidence extends Rules {
  id: string;
  /** One for each run. */
  moves: readonly Move[];
  seen: Seen[];
  /** The nearest first. */
  sources: Source[];
}

/** It differs from item to item, and nothing says how. */
export const UNEXPLAINED = Symbol("unexplained");

export const inputsOf = ({ moves, seen }: StepEvidence, path: readonly string[]): unknown[] =>
  seen.map(({ run, call }) => valueAt(moves[run]!.calls[call]!.input, path));

/** The wire to the first of the places that may be written, or why there is none. */
export function wireTo(places: readonly Place[], at: string, step: StepEvidence): Wire | string | undefined {
  let objection: string | undefined;
  for (const place of places) {
    const $from = referenceTo(place);
    const wire = new Wire($from, `${step.id} ${at} ${$from}`, at);
    const field = undeclaredField(place, step.seen[0]!, step.fields);
    const misfit = step.forbidden.get(wire.key);
    if (field === undefined && !misfit) return wire;
    objection ??= misfit
      ? `every run took it from ${$from}, but the contracts do not allow that: it ${misfit}`
      : `every run took it from ${$from}, but no contract declares the field ${field}, so that name may be a user's data. Declare it, or confirm it with --field ${field}.`;
  }
  return objection;
}

/** The text for the value at `path` of the step's input: wires and slots, in objects and lists. */
export function wireValue(step: StepEvidence, path: string[], part: Part, required: boolean): unknown {
  const values = inputsOf(step, path);
  const name = path.findLast((field) => !/^\d+$/.test(field)) ?? `${step.id}_input`;
  const byRun = values.filter((_, at) => step.seen[at]!.call === 0);
  const isSteady = values.every((value, at) => !varies([value, byRun[step.seen[at]!.run]]));
  const isGiven = (use: Pick<Slot["use"], "name" | "values">): boolean =>
    step.given.some((other) => isOneValue(other.use, use));

  // A step that only echoes what the user gave is not the source of it. A whole input is wired field by field.
  const places = [
    ...namedPlaces(hintsAt(step, path), step.sources, step.seen, values),
    ...(path.length === 0 || (isSteady && isGiven({ name, values: byRun }))
      ? []
      : copiedPlaces(step.sources, step.seen, values)),
  ];
  const wire = wireTo(places, ["with", ...path].join("."), step);
  if (wire instanceof Wire) return wire;

  const inner = wireInside(step, path, part, values);
  const isLinked = (leaf: Slot | Wire): boolean => leaf instanceof Wire || isGiven(leaf.use);
  if (inner !== undefined && inner !== UNEXPLAINED && (path.length === 0 || leavesIn(inner).some(isLinked)))
    return inner;
  if (!isSteady) return UNEXPLAINED;
  return new Slot({ name, step: step.id, path, part, required, values: byRun, doubt: wire ?? copiedIn(step, values) });
}

/** The fields to write for these objects. Undefined if one has a name that may be a user's data. */
export function fieldsOf(step: StepEvidence, path: string[], part: Part): string[] | undefined {
  const declared = declaredIn(part);
  const given = new Set(inputsOf(step, path).flatMap((value) => Object.keys(Object(value))));
  const others = isClosed(part) ? [] : [...given].filter((field) => !declared.includes(field));
  if (others.some((field) => !step.fields.includes(field))) return undefined;
  const isNamed = (field: string): boolean =>
    step.moves.some(({ hints }) => hints.has(["with", ...path, field].join(".")));
  return [...declared.filter((field) => given.has(field) || isNamed(field) || mustGive(part, field)), ...others];
}

export function mustGive(part: Part, field: string): boolean {
  return isRequired(part, field) && !hasDefault(partAt(part, field).schema, part.root);
}

function wireInside(step: StepEvidence, path: string[], part: Part, values: unknown[]): unknown {
  const [first] = values;
  const isList = values.every((value) => Array.isArray(value) && value.length === Object(first).length);
  const fields = isList ? Object.keys(first!) : values.every(isRecord) ? fieldsOf(step, path, part) : undefined;
  const texts = fields?.map((field) =>
    wireValue(step, [...path, field], partAt(part, field), isList || mustGive(part, field)),
  );
  if (texts?.includes(UNEXPLAINED)) return UNEXPLAINED;
  return isList || !texts ? texts : Object.fromEntries(fields!.map((field, at) => [field, texts[at]]));
}

/** A reference to an object also says where each of its fields comes from. */
function hintsAt({ moves }: StepEvidence, path: readonly string[]): Hint[] {
  const whole = ["with", ...path];
  return moves.flatMap(({ hints }) =>
    whole.flatMap((_, at) => {
      const hint = hints.get(whole.slice(0, at + 1).join("."));
      return hint ? { ...hint, fields: [...hint.fields, ...whole.slice(at + 1)] } : [];
    }),
  );
}

/** Says so if some calls copied the value from a step. */
export function copiedIn({ sources, seen }: StepEvidence, values: unknown[]): string | undefined {
  for (const source of sources) {
    const copies = seen.filter(
      (one, at) => isTelling([values[at]]) && placesOf(values[at], source.valueIn(one)).length > 0,
    );
    const runs = new Set(copies.map(({ run }) => run)).size;
    if (runs > 0)
      return `${runs} of ${seen.at(-1)!.run + 1} runs took it from ${source.id}, but no one place holds it in every run.`;
  }
  return undefined;
}
