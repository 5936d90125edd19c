import { isRecord } from "@skills/core";

export interface Difference {
  /** Such as `.results[2].title`. Empty for the whole value. */
  path: string;
  recorded: unknown;
  now: unknown;
}

export interface Tolerance {
  /** Fields that may differ, wherever they stand. */
  ignore: ReadonlySet<string>;
  /** The stretch of time in which the run and its replay take place. Two clock readings inside it count as equal. */
  from: number;
  until: number;
}

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)/g;
const CONTEXT = 40;

/** The first place where two JSON values differ. A long text is cut to the part around that place. */
export function firstDifference(
  recorded: unknown,
  now: unknown,
  tolerance: Tolerance,
  path = "",
): Difference | undefined {
  const isNow = (time: number): boolean => time >= tolerance.from && time <= tolerance.until;
  if (recorded === now) return undefined;
  if (typeof recorded === "number" && typeof now === "number" && isNow(recorded) && isNow(now)) return undefined;
  if (typeof recorded === "string" && typeof now === "string") {
    const timeless = (text: string): string =>
      text.replace(INSTANT, (time) => (isNow(Date.parse(time)) ? "(now)" : time));
    const [a, b] = [timeless(recorded), timeless(now)];
    if (a === b) return undefined;
    let at = 0;
    while (a[at] === b[at]) at++;
    return { path, recorded: around(a, at), now: around(b, at) };
  }
  const lists = Array.isArray(recorded) && Array.isArray(now);
  if (!lists && !(isRecord(recorded) && isRecord(now))) return { path, recorded, now };
  const [before, after] = [new Map(Object.entries(recorded as object)), new Map(Object.entries(now as object))];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    if (!lists && tolerance.ignore.has(key)) continue;
    const found = firstDifference(
      before.get(key),
      after.get(key),
      tolerance,
      lists ? `${path}[${key}]` : `${path}.${key}`,
    );
    if (found) return found;
  }
  return undefined;
}

function around(text: string, at: number): string {
  const [start, end] = [Math.max(at - CONTEXT, 0), at + 2 * CONTEXT];
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
