import { isRecord } from "@skills/core";
import { clip, type Path, pathText } from "@skills/core/internal";

export const MATCHERS = ["$contains", "$one_of", "$absent"];

/** Case, width and spacing are the model's own business. */
export function plainText(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** The first way in which a value is not what a case expects, in words. Undefined if there is none. */
export function mismatchOf(expected: unknown, actual: unknown, path: Path = []): string | undefined {
  if (isRecord(expected) && isRecord(actual) && !MATCHERS.some((key) => key in expected)) {
    return Object.entries(expected)
      .map(([key, part]) => mismatchOf(part, Object.hasOwn(actual, key) ? actual[key] : undefined, [...path, key]))
      .find(Boolean);
  }
  if (matches(expected, actual)) return undefined;
  return `${pathText(path) || "the input"} was ${shown(actual)}, not ${shown(expected)}`;
}

function matches(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) return Array.isArray(actual) && pairUp(expected, actual);
  if (!isRecord(expected)) {
    // YAML reads 2026 as a number, though the parameter may be text.
    const isText = typeof actual === "string" && ["string", "number"].includes(typeof expected);
    return isText ? plainText(String(expected)) === plainText(actual) : expected === actual;
  }
  if ("$absent" in expected) return actual === undefined;
  if ("$one_of" in expected) return [expected.$one_of].flat().some((choice) => !mismatchOf(choice, actual));
  if (!("$contains" in expected)) return false;
  const texts = textsIn(actual).map(plainText);
  return [expected.$contains].flat().every((part) => texts.some((text) => text.includes(plainText(String(part)))));
}

function textsIn(value: unknown): string[] {
  if (value === undefined || value === null) return [];
  return typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value)];
}

/** Whether each expected item has an item of its own, in any order. One that is taken is freed if its holder can move. */
function pairUp(expected: unknown[], actual: unknown[]): boolean {
  const holders = new Map<number, number>();
  function place(wanted: number, tried: Set<number>): boolean {
    return actual.some((item, at) => {
      if (tried.has(at) || mismatchOf(expected[wanted], item)) return false;
      tried.add(at);
      return (!holders.has(at) || place(holders.get(at)!, tried)) && Boolean(holders.set(at, wanted));
    });
  }
  return expected.length === actual.length && expected.every((_, wanted) => place(wanted, new Set()));
}

function shown(value: unknown): string {
  return value === undefined ? "left out" : clip(JSON.stringify(value), 120);
}
