// Separate calls to one skill may be an `each` that the model spelt out.
import { isDeepStrictEqual } from "node:util";
import { valueAt } from "@skills/core/internal";
import { acts, outputOf, skillOf } from "./read-run.js";
import type { Move } from "./types.js";
import { isTelling, partsIn, placesOf, varies } from "./values.js";

/** The moves, with such calls joined. With `lone`, so is a single call on the only item of a list. */
export function folded(moves: readonly Move[], lone: boolean): Move[] {
  const done: Move[] = [];
  const left = [...moves];
  while (left.length > 0) {
    const siblings = siblingsOf(left);
    const later = left.filter((move) => !siblings.includes(move));
    const joined: Move = { ...siblings[0]!, each: true, calls: siblings.flatMap(({ calls }) => calls) };
    const isEach =
      !left[0]!.each &&
      (siblings.length > 1 || lone) &&
      (coversList(joined, done) || (siblings.length > 1 && standAlone(joined, done, later)));
    done.push(isEach ? joined : left[0]!);
    left.splice(0, left.length, ...(isEach ? later : left.slice(1)));
  }
  return done;
}

/** The first move, and the later calls to its skill that could run beside it. None may pass a side effect. */
function siblingsOf([first, ...rest]: readonly Move[]): Move[] {
  const isAlike = (move: Move): boolean => !move.each && skillOf(move) === skillOf(first!);
  const end = rest.findIndex((move) => !isAlike(move) && (acts(move) || acts(first!)));
  return [first!, ...rest.slice(0, end < 0 ? undefined : end).filter(isAlike)];
}

/** What each parameter was given, call by call. */
function columnsOf({ calls }: Move): unknown[][] {
  const names = new Set(calls.flatMap(({ input }) => Object.keys(input)));
  return [...names].map((name) => calls.map(({ input }) => valueAt(input, [name])));
}

/** Each list among the outputs that has this many items, with its path. */
export function* listsIn(output: unknown, length: number): Generator<[unknown[], string[]]> {
  for (const [part, fields] of partsIn(output)) if (Array.isArray(part) && part.length === length) yield [part, fields];
}

/** Some parameter took the same field of every item of an earlier list. */
function coversList(move: Move, earlier: readonly Move[]): boolean {
  const columns = columnsOf(move).filter(isTelling);
  const feeds = (list: unknown[], column: unknown[]): boolean =>
    placesOf(column[0], list[0]).some((fields) =>
      list.every((item, at) => isDeepStrictEqual(valueAt(item, fields), column[at])),
    );
  return earlier.some((source) =>
    [...listsIn(outputOf(source), move.calls.length)].some(([list]) => columns.some((column) => feeds(list, column))),
  );
}

/** The calls differ only in what the user gave, and no step picks out the result of one. */
function standAlone(move: Move, earlier: readonly Move[], later: readonly Move[]): boolean {
  const results = move.calls.map(({ output }) => output);
  const cameFrom = (value: unknown, outputs: unknown[]): boolean =>
    isTelling([value]) && placesOf(value, outputs).length > 0;
  const differing = columnsOf(move).filter(varies);
  const isFed = (value: unknown, at: number): boolean =>
    cameFrom(value, [...earlier.map(outputOf), ...results.slice(0, at)]);
  const picksOne = (value: unknown): boolean =>
    !isDeepStrictEqual(value, results) &&
    (cameFrom(value, results) || (typeof value === "object" && Object.values(value ?? {}).some(picksOne)));
  const isNamed = ({ hints }: Move): boolean =>
    [...hints].some(([path, { skill }]) => skill === skillOf(move) && !/\.\d+$/.test(path));
  return (
    differing.length > 0 &&
    !differing.some((column) => column.some(isFed)) &&
    ![move, ...later].some(isNamed) &&
    !later.some(({ calls }) => calls.some(({ input }) => Object.values(input).some(picksOne)))
  );
}
