// Flags that `freeze` and `recommend` share.
import type { RunFilter } from "@skills/core";
import { type Arguments, UsageError } from "../arguments.js";
import { periodOf } from "../trace/period.js";

export function runsWanted(given: Arguments): RunFilter {
  return { caller: given.value("caller"), everyone: given.has("everyone"), ...periodOf(given) };
}

export function countOf(given: Arguments, flag: string): number | undefined {
  const text = given.value(flag);
  if (text === undefined || /^[1-9]\d*$/.test(text)) return text === undefined ? undefined : Number(text);
  throw new UsageError(`--${flag} is "${text}", but must be a whole number above 0.`);
}
