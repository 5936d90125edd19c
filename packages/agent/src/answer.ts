import type { Desk } from "./run-calls.js";

const PLACEHOLDER = /\{\{ ?([^{}\s]+) ?\}\}/g;

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

/** Puts each step's whole output where the model wrote `{{ID}}`. It may have seen only a preview, and copying is slow. */
export async function fillIn(text: string, { steps, workbench }: Desk): Promise<string> {
  const done = new Set(steps.filter(({ status }) => status === "done").map(({ id }) => id));
  const outputs = new Map<string, string>();
  for (const [, id] of text.matchAll(PLACEHOLDER)) {
    if (done.has(id!) && !outputs.has(id!)) outputs.set(id!, textOf(await workbench.recall(id!)));
  }
  return text.replace(PLACEHOLDER, (placeholder, id: string) => outputs.get(id) ?? placeholder);
}
