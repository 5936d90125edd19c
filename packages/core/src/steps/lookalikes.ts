import type { Plan } from "../manifest/manifest.js";
import type { Issue, Path } from "../schema/json-schema.js";
import { idOf, isReference } from "./references.js";

/** `{{ a.b }}`, `${{ a.b }}` or `${a.b}` anywhere in a text. Its groups are the path and the source. */
const PLACEHOLDER = /(?:\{\{|\$\{)\s*(([\p{L}\p{N}_-]+)\.[\p{L}\p{N}_.[\]-]+)\s*\}/gu;
const BARE_INPUT = /^\$?(inputs\.[\p{L}\p{N}_.]+)$/u;

/** References written as other tools write them, which a step would get as plain text. */
export function lookalikeIssues({ steps, answer }: Plan): Issue[] {
  const sources = new Set(["inputs", ...steps.map(idOf)]);
  function issuesIn(value: unknown, path: Path): Issue[] {
    if (typeof value === "object" && value !== null && !isReference(value)) {
      const keyOf = (key: string): string | number => (Array.isArray(value) ? Number(key) : key);
      return Object.entries(value).flatMap(([key, part]) => issuesIn(part, [...path, keyOf(key)]));
    }
    if (typeof value !== "string") return [];
    const meant = BARE_INPUT.exec(value) ?? [...value.matchAll(PLACEHOLDER)].find((match) => sources.has(match[2]!));
    if (!meant) return [];
    return [{ path, message: `would be passed on as it is written. For the value, write {$from: ${meant[1]}}.` }];
  }
  return [...steps.flatMap((step, at) => issuesIn(step.with, ["steps", at, "with"])), ...issuesIn(answer, ["answer"])];
}
