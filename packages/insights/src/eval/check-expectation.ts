import { isRecord, type JsonSchema } from "@skills/core";
import { fits, type Issue, listOf, type Path, resolveRef, suggest, typesOf } from "@skills/core/internal";
import { MATCHERS } from "./expectation.js";

/** What no call could ever meet, which would otherwise pass for the model's mistake. */
export function* expectationIssues(expected: unknown, given: unknown, path: Path, root = given): Generator<Issue> {
  const own: JsonSchema = Object(given);
  const schema: JsonSchema = { ...Object(own.$ref && resolveRef(Object(root), own.$ref)), ...own };
  const inner = (part: unknown, partSchema: unknown, ...keys: Path): Generator<Issue> =>
    expectationIssues(part, partSchema, [...path, ...keys], root);
  const types = typesOf(schema);

  if (isRecord(expected) && Object.keys(expected).some((key) => key.startsWith("$"))) {
    const fault = matcherFault(expected, schema);
    if (fault) yield { path, message: fault };
    else
      for (const [at, part] of Array.from(Object(expected.$one_of)).entries()) yield* inner(part, own, "$one_of", at);
  } else if (typeof expected === "object" && expected !== null) {
    const [type, word] = Array.isArray(expected) ? (["array", "a list"] as const) : (["object", "an object"] as const);
    if (types && !types.includes(type)) {
      const fix = `Give a value of that type, or one of ${listOf(MATCHERS)}.`;
      yield { path, message: `is ${word}, but the skill takes the type ${types.join(" or ")}. ${fix}` };
      return;
    }
    if (Array.isArray(expected)) for (const [at, item] of expected.entries()) yield* inner(item, schema.items, at);
    else {
      const known = Object.keys(schema.properties ?? {});
      const isClosed = schema.properties && !schema.additionalProperties && !schema.patternProperties;
      for (const [key, part] of Object.entries(expected)) {
        if (!isClosed || known.includes(key)) yield* inner(part, schema.properties?.[key], key);
        else {
          const message = `is not a parameter of the skill.${suggest(key, known)} It takes: ${listOf(known) || "none"}.`;
          yield { path: [...path, key], message };
        }
      }
    }
  } else {
    const value = typeof expected === "number" && types?.join() === "string" ? String(expected) : expected;
    const fit = fits({ const: value }, schema, { targetRoot: Object(root) });
    if (fit.verdict === "no") yield { path, message: fit.message };
  }
}

function matcherFault(matcher: Record<string, unknown>, schema: JsonSchema): string | undefined {
  const [[name, value], other] = Object.entries(matcher) as [[string, unknown], unknown];
  if (other || !MATCHERS.includes(name))
    return `must hold just one of ${listOf(MATCHERS)}.${other ? "" : suggest(name, MATCHERS)}`;
  if (name === "$one_of")
    return Array.isArray(value) && value.length > 0 ? undefined : "needs a list, as in {$one_of: [pdf, md]}.";
  if (name === "$contains") {
    const parts = [value].flat();
    const isText = (part: unknown): boolean => ["string", "number"].includes(typeof part) && `${part}`.trim() !== "";
    return parts.length > 0 && parts.every(isText)
      ? undefined
      : "needs a text or a list of texts after $contains. Put quotes around true, false or null.";
  }
  if (value !== true) return "must be {$absent: true}. To allow any value, leave the field out.";
  return schema.default === undefined
    ? undefined
    : `has a default, so it is never absent. Expect ${JSON.stringify(schema.default)}.`;
}
