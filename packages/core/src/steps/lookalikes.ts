import type { Plan } from "../manifest/manifest.js";
import type { Issue, Path } from "../schema/json-schema.js";
import { idOf, isReference } from "./references.js";

/** `{{ a.b }}`, `${{ a.b }}` or `${a.b}` anywhere in a text. Its groups are the path and the source. */
const PLACEHOLDER = /(?:\{\{|\$\{)\s*(([\p{L}\p{N}_-]+)\.[\p{L}\p{N}_.[\]-]+)\s*\}/gu;
/** Its groups are the path and the input, which must exist: `inputs.csv` may well be a file. */
const BARE_INPUT = /^\$?(inputs\.([\p{L}\p{N}_]+)(?:\.[\p{L}\p{N}_.]+)?)$/u;

/** References written as other tools write them, which a step would get as plain text. */
export function lookalikeIssues({ steps, answer }: Plan, inputs: readonly string[]): Issue[] {
  const sources = new Set(["inputs", ...steps.map(idOf)]);
  function meantIn(text: string, hasItem: boolean): string | undefined {
    const [, path, input] = BARE_INPUT.exec(text) ?? [];
    if (input && inputs.includes(input)) return path;
    return [...text.matchAll(PLACEHOLDER)].find(([, , id]) => sources.has(id!) || (hasItem && id === "item"))?.[1];
  }
  function issuesIn(value: unknown, path: Path, hasItem = false): Issue[] {
    if (typeof value === "object" && value !== null && !isReference(value)) {
      const keyOf = (key: string): string | number => (Array.isArray(value) ? Number(key) : key);
      return Object.entries(value).flatMap(([key, part]) => issuesIn(part, [...path, keyOf(key)], hasItem));
    }
    const meant = typeof value === "string" && meantIn(value, hasItem);
    if (!meant) return [];
    return [{ path, message: `would be passed on as it is written. For the value, write {$from: ${meant}}.` }];
  }
  return [
    ...steps.flatMap((step, at) => issuesIn(step.with, ["steps", at, "with"], Boolean(step.each))),
    ...issuesIn(answer, ["answer"]),
  ];
}
