import { fits } from "@skills/core/internal";
import { keyOf, needsOf, offersOf, type Slot, URL_KEY } from "./slots.js";
import type { Findable, Why } from "./types.js";

interface Offer extends Slot {
  skill: number;
}

interface Ranking {
  /** The skills to find suppliers for, best first. */
  chosen: readonly number[];
  scores: Float64Array;
  hidden: readonly number[];
  /** The request's terms. */
  terms: readonly string[];
}

/** Where more skills than this give a value, and the request points to none of them, a pick would be a guess. */
const MOST_UNASKED = 3;
/** Bounds the work where long chains of skills feed each other. */
const MOST_SUPPLIERS = 20;

/** Finds, for each required input of the chosen skills, the best skill whose output has a value of that name and type. */
export function createSuppliers(skills: readonly Findable[]): (ranking: Ranking) => Map<number, Why["supplies"]> {
  const offers = new Map<string, Offer[]>();
  for (const [skill, findable] of skills.entries()) {
    if (!findable.output) continue;
    // A skill that needs a value only hands it back.
    const needed = needsOf(findable)
      .flatMap(({ name, schema }) => (schema.properties ? Object.keys(schema.properties) : name))
      .map(keyOf);
    for (const slot of offersOf(findable)) {
      if (needed.includes(slot.keys[0]!)) continue;
      for (const key of slot.keys) (offers.get(key) ?? offers.set(key, []).get(key)!).push({ ...slot, skill });
    }
  }

  const needs = new Map<number, Slot[]>();
  const needsAt = (at: number): Slot[] => needs.get(at) ?? needs.set(at, needsOf(skills[at]!)).get(at)!;

  function firstThatFits(offered: Offer[], need: Slot, taker: number): number | undefined {
    const target = { targetRoot: skills[taker]!.inputs, undeclared: "drop" } as const;
    return offered.find(
      ({ skill, schema }) =>
        fits(schema, need.schema, { ...target, sourceRoot: skills[skill]!.output }).verdict !== "no",
    )?.skill;
  }

  return ({ chosen, scores, hidden, terms }) => {
    const found = new Map<number, Why["supplies"]>();
    if (offers.size === 0) return found;
    const ruledOut = new Set(hidden);
    // It grows as it is read, so that a supplier gets suppliers too.
    const takers = new Set(chosen);
    for (const taker of takers) {
      for (const need of needsAt(taker)) {
        if (!need.keys.some((key) => offers.has(key))) continue;
        if (need.keys.includes(URL_KEY) && terms.includes(URL_KEY)) continue;
        const offered = need.keys
          .flatMap((key) => offers.get(key) ?? [])
          .filter(({ skill }) => skill !== taker && !ruledOut.has(skill));
        const few = new Set(offered.map(({ skill }) => skill)).size <= MOST_UNASKED;
        const likely = offered
          .filter(({ skill }) => few || scores[skill]! > 0)
          .sort((a, b) => scores[b.skill]! - scores[a.skill]!);
        const supplier = firstThatFits(likely, need, taker);
        if (supplier === undefined || found.has(supplier)) continue;
        found.set(supplier, { skill: skills[taker]!.name, input: need.name });
        takers.add(supplier);
      }
      if (found.size >= MOST_SUPPLIERS) break;
    }
    return found;
  };
}
