import { isRecord, type Step } from "@skills/core";
import { partsOf, referencesIn, subschemas, substitute } from "@skills/core/internal";
import { outputOf } from "./read-run.js";
import type { Move, SampleRun } from "./types.js";

const FEW_ITEMS = 3;

/**
 * A recorded run with nothing of its user left. Every value, even a number or a truth value, becomes a label, equal
 * values alike. So does each field name that no contract declares, and lists are cut short.
 */
export function sampleRun(
  { steps, answer }: { steps: readonly Step[]; answer: unknown },
  moves: readonly Move[],
  given: Record<string, unknown>,
): SampleRun {
  const written = [...referencesIn({ steps, answer })].flatMap(([reference]) => partsOf(reference));
  const schemas = moves.flatMap(({ listing: { skill } }) => [...subschemas(skill.inputs), ...subschemas(skill.output)]);
  const known = new Set([...written, ...schemas.flatMap(([{ properties }]) => Object.keys(properties ?? {}))]);
  const indexes = written.filter((field) => /^\d+$/.test(field));
  const longest = Math.max(FEW_ITEMS, ...indexes.map((index) => Number(index) + 1));

  const labels = new Map<unknown, string>();
  function label(value: unknown, name: string): string {
    if (!labels.has(value)) labels.set(value, `${name} ${labels.size + 1}`);
    return labels.get(value)!;
  }
  function disguise(value: unknown, name: string): unknown {
    if (Array.isArray(value)) return value.slice(0, longest).map((item) => disguise(item, name));
    if (!isRecord(value)) return value === undefined ? undefined : label(value, name);
    const entries = Object.entries(value);
    return Object.fromEntries([
      ...entries.filter(([key]) => known.has(key)).map(([key, field]) => [key, disguise(field, key)]),
      ...entries
        .filter(([key]) => !known.has(key))
        .slice(0, FEW_ITEMS)
        .map(([key, field]) => [label(key, "field"), disguise(field, "value")]),
    ]);
  }

  const input = disguise(given, "input") as SampleRun["input"];
  const values = new Map<string, unknown>([["inputs", input]]);
  const resolve = (text: unknown, item?: unknown): unknown =>
    substitute(text, (source) => (source === "item" ? item : values.get(source)));
  const calls = steps.flatMap((step, at) => {
    const output = disguise(outputOf(moves[at]!), step.skill);
    const items = step.each ? (resolve(step.each) as unknown[]) : [undefined];
    // A constant list may be longer than the recorded one.
    const outputs = items.map((_, call) => (step.each ? (Object(output)[call] ?? Object(output)[0]) : output) ?? null);
    values.set(step.id!, step.each ? outputs : outputs[0]);
    return items.map((item, call) => ({ skill: step.skill, input: resolve(step.with, item), output: outputs[call] }));
  });
  return JSON.parse(JSON.stringify({ input, calls, output: resolve(answer) ?? null }));
}
