import type { Match, Why } from "./types.js";

const EXPLAIN = Symbol("explain");

/** One getter serves every match. V8 keeps a getter made for each until a full collection, and with it all the scores. */
const WHY = {
  enumerable: true,
  get(this: { [EXPLAIN]: () => Why }): Why {
    return this[EXPLAIN]();
  },
};

/** A plain object whose `why` is worked out when it is read, copied or printed as JSON. */
export function createMatch<T>(match: Omit<Match<T>, "why">, explain: () => Why): Match<T> {
  Object.defineProperty(match, EXPLAIN, { value: explain });
  return Object.defineProperty(match, "why", WHY) as Match<T>;
}
