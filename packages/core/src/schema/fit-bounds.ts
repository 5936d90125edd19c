import { describeSchema } from "./describe.js";
import type { JsonSchema, Path } from "./json-schema.js";
import { all, type Fit, no, unknown, YES } from "./verdict.js";

const SIZES: Record<string, string> = { string: "Length", array: "Items", object: "Properties" };
/** Most schemas have none of these. */
const VALUE_RULE = /^(const|enum|min|max|exclusive|multipleOf|pattern|format|uniqueItems)/;

/** The part of the fit check that compares value rules: enums, bounds and patterns. `a` has one type. */
export function fitBounds(a: JsonSchema, b: JsonSchema, path: Path): Fit {
  if (!Object.keys(b).some((key) => VALUE_RULE.test(key))) return YES;
  const results: Fit[] = [];
  const isValue = "const" in a && a.type !== "object" && a.type !== "array";
  /** `holds` is undefined where the source does not say. */
  function rule(holds: boolean | undefined, words?: string): void {
    if (holds) return;
    const wanted = words ?? describeSchema(b);
    if (holds === undefined) results.push(unknown(path, `may not be ${wanted}.`));
    else results.push(no(path, `is ${describeSchema(a)}, but must be ${wanted}.`));
  }

  if ("const" in b) rule(isValue ? a.const === b.const : undefined);
  if (b.enum) rule(isValue ? b.enum.includes(a.const) : undefined);

  const size = SIZES[a.type as string];
  if (size) {
    // Defaults and dropped fields change how many properties an object has.
    const stated = (key: string): number | undefined => (a.type === "object" ? undefined : (a[key] as number));
    const [least, most] = [b[`min${size}`], b[`max${size}`]] as (number | undefined)[];
    if (least) rule(compare(stated(`min${size}`), (bound) => bound >= least));
    if (most !== undefined) rule(compare(stated(`max${size}`), (bound) => bound <= most));
  }
  if (a.type === "integer" || a.type === "number") {
    for (const sign of [1, -1] as const) {
      const [given, wanted] = [edgeOf(a, sign), edgeOf({ ...b, type: a.type }, sign)];
      if (!wanted) continue;
      const inside = given && (given.at > wanted.at || (given.at === wanted.at && (given.open || !wanted.open)));
      rule(inside, wanted.open ? `${sign > 0 ? "above" : "below"} ${wanted.at * sign}` : undefined);
    }
    const step = b.multipleOf as number | undefined;
    if (step)
      rule(
        isValue ? Number.isInteger((a.const as number) / step) : a.multipleOf === step || undefined,
        `a multiple of ${step}`,
      );
  }
  if (a.type === "string" && b.pattern) {
    const matches = isValue ? new RegExp(b.pattern, "u").test(a.const as string) : a.pattern === b.pattern || undefined;
    rule(matches, `text that matches ${b.pattern}`);
  }
  if (b.format && a.type !== "null" && a.type !== "boolean") rule(a.format === b.format || undefined);
  if (a.type === "array" && b.uniqueItems) {
    // Dropping fields can make two objects equal, so only plain items stay unique.
    const plain = ["string", "number", "integer"].includes(Object(a.items).type);
    rule((a.uniqueItems === true && plain) || (a.maxItems as number) < 2 || undefined, "a list without repeats");
  }
  return all(results);
}

function compare(bound: number | undefined, holds: (bound: number) => boolean): boolean | undefined {
  return bound === undefined ? undefined : holds(bound);
}

/** The lower edge of a number's range, or with `sign` -1 the upper edge mirrored into a lower one. */
function edgeOf(schema: JsonSchema, sign: 1 | -1): { at: number; open: boolean } | undefined {
  const bounds = sign > 0 ? [schema.minimum, schema.exclusiveMinimum] : [schema.maximum, schema.exclusiveMaximum];
  const [closed, open] = bounds.map((bound) => (typeof bound === "number" ? bound * sign : -Infinity)) as [
    number,
    number,
  ];
  if (Math.max(closed, open) === -Infinity) return undefined;
  if (schema.type === "integer") return { at: Math.max(Math.ceil(closed), Math.floor(open) + 1), open: false };
  return { at: Math.max(closed, open), open: open >= closed };
}
