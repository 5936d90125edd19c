import { valueAt } from "@skills/core/internal";
import { listsIn } from "./fold.js";
import { listOfParts, type Part, partAt, wholeOf } from "./schemas.js";
import { Slot, Wire, wiresIn } from "./slots.js";
import { partOf, type Place, placesFor, readPlace, type Source } from "./sources.js";
import {
  copiedIn,
  fieldsOf,
  inputsOf,
  mustGive,
  type StepEvidence,
  UNEXPLAINED,
  wireTo,
  wireValue,
} from "./wire-value.js";

export interface WiredStep {
  id: string;
  skill: string;
  each?: Wire | Slot;
  with: unknown;
}

export function wireStep(step: StepEvidence): WiredStep {
  const { listing, each } = step.moves[0]!;
  const [head, part] = [{ id: step.id, skill: listing.skill.name }, wholeOf(listing.skill.inputs)];
  if (!each) return { ...head, with: wireValue(step, [], part, true) };
  return { ...head, ...(overOutput(step, part) ?? overInput(step, part)) };
}

type Repeated = Pick<WiredStep, "each" | "with">;

/** An `each` over an earlier list that explains every call. */
function overOutput(step: StepEvidence, part: Part): Repeated | undefined {
  const { moves, sources } = step;
  const named = placesFor(
    moves.flatMap(({ hints }) => hints.get("each") ?? []),
    sources,
  );
  const found = sources.flatMap((source) =>
    [...listsIn(source.valueIn(step.seen[0]!), moves[0]!.calls.length)].map(([, fields]) => ({ source, fields })),
  );
  const listIn = (place: Place, run: number): unknown => readPlace(place, { run, call: 0 });
  for (const place of [...named, ...found]) {
    const isAsLong = moves.every(({ calls }, run) => valueAt(listIn(place, run), ["length"]) === calls.length);
    const each = isAsLong && wireTo([place], "each", step);
    if (!(each instanceof Wire)) continue;
    const item: Source = {
      id: "item",
      part: partAt(partOf(place), "0"),
      valueIn: ({ run, call }) => valueAt(listIn(place, run), [String(call)]),
    };
    const text = wireValue({ ...step, sources: [item, ...sources] }, [], part, true);
    const usesItem = wiresIn(text).some(({ $from }) => /^item\b/.test($from));
    if (text !== UNEXPLAINED && (usesItem || named.includes(place))) return { each, with: text };
  }
  return undefined;
}

/** An `each` over a list that the user gives, whose items hold what differs from call to call. */
function overInput(step: StepEvidence, part: Part): Repeated {
  const fields = fieldsOf(step, [], part) ?? [];
  const texts = new Map(
    fields.map((name) => [name, wireValue(step, [name], partAt(part, name), mustGive(part, name))]),
  );
  const isOfItem = (name: string): boolean =>
    texts.get(name) === UNEXPLAINED ||
    step.moves.some(({ hints }) => hints.has(`with.${name}`) && !hints.get(`with.${name}`)!.skill);
  const own = fields.filter(isOfItem);
  const fromItem = (at: string, $from: string): Wire => new Wire($from, "", at);
  function list(name: string, path: string[], item: Part): Slot {
    const all = inputsOf(step, path);
    const values = step.moves.map((_, run) => all.filter((__, at) => step.seen[at]!.run === run));
    const doubt = own.map((field) => copiedIn(step, inputsOf(step, [field]))).find(Boolean);
    return new Slot({ name, step: step.id, path, part: listOfParts(item), required: true, values, doubt });
  }
  if (own.length === 0) return { each: list(`${step.id}_items`, [], part), with: fromItem("with", "item") };

  const isSingle = own.length === 1 && !inputsOf(step, own).includes(undefined);
  for (const name of own) texts.set(name, fromItem(`with.${name}`, isSingle ? "item" : `item.${name}`));
  const properties = Object.fromEntries(own.map((name) => [name, partAt(part, name).schema]));
  const schema = { type: "object", properties, required: own.filter((name) => mustGive(part, name)) } as const;
  const each = isSingle
    ? list(`${own[0]}_list`, own, partAt(part, own[0]!))
    : list(`${step.id}_items`, [], { schema, root: part.root });
  return { each, with: Object.fromEntries(texts) };
}
