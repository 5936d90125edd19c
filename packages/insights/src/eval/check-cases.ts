import type { Issue, Path } from "@skills/core/internal";
import { expectationIssues } from "./check-expectation.js";
import { plainText } from "./expectation.js";
import type { EvalCase, Evaluated } from "./types.js";

export type PlacedCase = EvalCase & { path: Path };

/** Two texts that share this much of their letter pairs say the same thing. */
const NEARLY_EQUAL = 0.85;

/** What is wrong with a skill's cases, though they fit the schema. */
export function* caseIssues(cases: readonly PlacedCase[], skill: Evaluated): Generator<Issue> {
  const examples = (skill.examples ?? []).map((text) => ({ text, pairs: pairsOf(text) }));
  const seen = new Map<string, Path>();
  for (const { request, expect, with: expected, path } of cases) {
    const earlier = seen.get(plainText(request));
    seen.set(plainText(request), earlier ?? path);
    if (!request) yield { path, message: "is empty. Write the request as a user would, or remove it." };
    else if (earlier) yield { path, message: `repeats ${earlier[0]}[${earlier[1]}]. Remove one of them.` };
    else if (expect === "call" && examples.length > 0) {
      const pairs = pairsOf(request);
      const example = examples.find((each) => overlap(pairs, each.pairs) >= NEARLY_EQUAL);
      const fix = "The shortlist has read the examples, so this would prove nothing. Say it in other words.";
      if (example) yield { path, message: `is nearly the skill's example ${JSON.stringify(example.text)}. ${fix}` };
    }
    if (expected) yield* expectationIssues(expected, skill.inputs ?? {}, [...path, "with"]);
  }
}

/** Without URLs and mail addresses, whose spelling the shortlist ignores too. */
function pairsOf(text: string): Set<string> {
  const words = plainText(text).replace(/https?:\/\/[!-~]+|(?<![\w.+-])[\w.+-]+@[\w.-]+/g, "url");
  const letters = words.replace(/[^\p{L}\p{N}]/gu, "");
  const pairs = new Set<string>();
  for (let at = 0; at < letters.length; at++) pairs.add(letters.slice(at, at + 2));
  return pairs;
}

function overlap(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const pair of one) if (other.has(pair)) shared++;
  return (2 * shared) / (one.size + other.size);
}
