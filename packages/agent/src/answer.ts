import { SkillError } from "@skills/core";
import type { Desk } from "./desk.js";

/** `{{ID}}` or `{{ID.field}}`. Its groups are the path and the id. */
export const PLACEHOLDER = /\{\{ ?(([^{}\s.[]+)(?:[.[][^{}\s]*)?) ?\}\}/g;

export function textOf(value: unknown, indent = 2): string {
  return typeof value === "string" ? value : JSON.stringify(value, null, indent);
}

/** Whether a value would tell the user nothing. */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return !value.trim();
  return value === undefined || value === null || (typeof value === "object" && Object.keys(value).length === 0);
}

/** A skill's output as an answer, where no model is there to put an empty one into words. */
export function answerFrom(output: unknown): string {
  return isBlank(output) ? "It ran, and returned nothing." : textOf(output);
}

/** Puts each step's output where the model wrote `{{ID}}`. It may have seen only a preview, and copying is slow. */
export async function fillIn(text: string, { workbench, steps, request }: Desk): Promise<string> {
  const outputs = new Map<string, string>();
  for (const [placeholder, path, id] of text.matchAll(PLACEHOLDER)) {
    if (outputs.has(path!)) continue;
    if (workbench.knows(id!)) outputs.set(path!, textOf(await workbench.recall(path!)));
    // A template's own `{{name}}` is left alone, but one that was meant for an output must not go out in its place.
    else if (steps.some((step) => step.id === id) || (workbench.find(id!) && !request.includes(placeholder))) {
      throw new SkillError("not_found", `{{${path}}} has no value, because no step named ${id} has succeeded.`);
    }
  }
  return text.replace(PLACEHOLDER, (placeholder, path: string) => outputs.get(path) ?? placeholder);
}
