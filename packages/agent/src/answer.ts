import type { Workbench } from "@skills/core";

/** `{{ID}}` or `{{ID.field}}`. Its groups are the path and the id. */
export const PLACEHOLDER = /\{\{ ?(([^{}\s.[]+)[^{}\s]*) ?\}\}/g;

export function textOf(value: unknown, indent = 2): string {
  return typeof value === "string" ? value : JSON.stringify(value, null, indent);
}

/** Puts each step's output where the model wrote `{{ID}}`. It may have seen only a preview, and copying is slow. */
export async function fillIn(text: string, workbench: Workbench): Promise<string> {
  const outputs = new Map<string, string>();
  for (const [, path, id] of text.matchAll(PLACEHOLDER)) {
    if (workbench.knows(id!) && !outputs.has(path!)) outputs.set(path!, textOf(await workbench.recall(path!)));
  }
  return text.replace(PLACEHOLDER, (placeholder, path: string) => outputs.get(path) ?? placeholder);
}
