import { clip } from "@skills/core/internal";
import { invalidRequest } from "../api/read-json.js";

export type Query = Partial<Record<string, string>>;

export function countIn(query: Query, name: string, fallback: number): number {
  const given = query[name];
  if (given === undefined) return fallback;
  if (/^[1-9]\d{0,14}$/.test(given)) return Number(given);
  throw invalidRequest(`${name} is "${clip(given, 40)}", but must be a whole number above 0.`);
}

/** Case, full-width letters and the choice of `_`, `-` or a space do not matter to a search. */
export function folded(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}
