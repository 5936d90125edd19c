import { isRecord } from "@skills/core";

// Whether a call's arguments are right, after each set's published checker.
type Values = Record<string, unknown>;

export interface ReferenceCall {
  skill: string;
  rules: keyof typeof RULES;
  /** Each parameter's value; under `bfcl`, a list of the values that it may have. */
  expected: Values;
}

const RULES = {
  bfcl: bfclObject,
  // Its checker lets a top-level number differ and an optional argument be missing. Neither is right, so this does not.
  ace: aceValue,
  // Its references write some numbers as text, and its checker compares as text.
  seal: (given: Values, expected: Values) => sameFields(given, expected, (a, b) => String(a) === String(b)),
};

export function argumentsMatch(given: Values, { rules, expected }: ReferenceCall): boolean {
  return RULES[rules](given, expected);
}

/** An empty string among the accepted values means that the field may be left out. */
function bfclObject(given: Values, accepted: Values): boolean {
  return sameFields(given, accepted, (value, allowed) =>
    (Array.isArray(allowed) ? allowed : [allowed]).some((one) =>
      value === undefined ? one === "" : bfclValue(value, one),
    ),
  );
}

function bfclValue(given: unknown, expected: unknown): boolean {
  if (Array.isArray(expected)) return sameItems(given, expected, bfclValue);
  if (isRecord(expected)) return isRecord(given) && bfclObject(given, expected);
  return loosely(given) === loosely(expected);
}

/** Text is right if it contains the reference, except as an item of a list. */
function aceValue(given: unknown, expected: unknown): boolean {
  if (Array.isArray(expected)) {
    return sameItems(given, expected, (a, b) => (typeof b === "string" ? loosely(a) === loosely(b) : aceValue(a, b)));
  }
  if (isRecord(expected)) return isRecord(given) && sameFields(given, expected, aceValue);
  if (typeof given === "string" && typeof expected === "string") return loosely(given).includes(loosely(expected));
  return given === expected;
}

type Same = (given: unknown, expected: unknown) => boolean;

function sameFields(given: Values, expected: Values, same: Same): boolean {
  return (
    Object.keys(given).every((key) => Object.hasOwn(expected, key)) &&
    Object.entries(expected).every(([key, value]) => same(given[key], value))
  );
}

function sameItems(given: unknown, expected: unknown[], same: Same): boolean {
  return (
    Array.isArray(given) && given.length === expected.length && given.every((item, at) => same(item, expected[at]))
  );
}

/** Letter case, spaces and some punctuation do not count in text. */
function loosely<T>(value: T): T {
  if (typeof value !== "string") return value;
  return value
    .replace(/[ ,./\-_*^]/g, "")
    .replaceAll("'", '"')
    .toLowerCase() as T;
}
