import { isRecord } from "@skills/core";

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The objects in the value if it is a list, for a field that a server may send in any shape. */
export function listOf<T = Record<string, unknown>>(value: unknown): T[] {
  return Array.isArray(value) ? value.filter(isRecord).map((item) => item as T) : [];
}

/** The inside of a code fence that is the whole text, or else the text, trimmed. */
export function unfenced(text: string): string {
  return text
    .trim()
    .replace(/^```(?:json|xml)?(.*)```$/is, "$1")
    .trim();
}
