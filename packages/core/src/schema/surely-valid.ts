import { fits } from "./fit.js";
import type { JsonSchema } from "./json-schema.js";
import { schemaOfValue } from "./literal.js";

/** The fit check does not follow these, or counts on defaults that a value does not get through them. */
const UNSURE = /"(anyOf|oneOf|\$ref|\$dynamicRef|\$recursiveRef|dependencies|nullable)":/;

/** Whether the validator is certain to accept a value that has its defaults. It compiles nothing, and false proves nothing. */
export function isSurelyValid(value: unknown, schema: JsonSchema): boolean {
  return !UNSURE.test(JSON.stringify(schema)) && fits(schemaOfValue(value), schema).verdict === "yes";
}
