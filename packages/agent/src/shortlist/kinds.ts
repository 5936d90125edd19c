import { termsOf } from "./terms.js";

/** The ten most traded currencies by code, and the commonest names of money. */
const CURRENCIES = "usd eur jpy gbp cny aud cad chf hkd sgd rmb dollar euro yen yuan rupee peso franc";
/** Units of time are left out, as they are in all sorts of requests; so are the units that are everyday words. */
const NOT_MEASURES = /second|minute|hour|day|week|month|year|percent|degree|stone|bit|-/;
let kinds: Map<string, string> | undefined;

/** A request gives values ("5 euros", "3 miles") where a skill names their kind ("currency", "unit"). */
export function kindOf(term: string): string | undefined {
  kinds ??= new Map([
    ...entries("currency", CURRENCIES),
    ...entries(
      "unit",
      Intl.supportedValuesOf("unit")
        .filter((unit) => !NOT_MEASURES.test(unit))
        .join(" "),
    ),
  ]);
  return kinds.get(term);
}

function entries(kind: string, values: string): [string, string][] {
  return termsOf(values).map((value) => [value, termsOf(kind)[0]!]);
}
