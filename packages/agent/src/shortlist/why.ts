import type { Scored } from "./blend.js";
import type { Fields } from "./fields.js";
import { kindOf } from "./kinds.js";
import { compoundsOf, rootsOf, termsOf } from "./terms.js";
import type { Why } from "./types.js";

/** The request's words, as it spells them, that count for each field: by their stem, their root or their kind. */
export function sharedWords(request: string, fields: Fields): Why["terms"] {
  const words = new Map<string, string>();
  const asked = [...new Set([...termsOf(request, words), ...compoundsOf(request, words)])];
  const shared = Object.entries(fields).map(([field, text]) => {
    const held = new Set([...termsOf(text).flatMap((term) => [term, ...rootsOf(term)]), ...compoundsOf(text)]);
    const found = asked.flatMap((term) => {
      // A bigram's root is one of its characters, which is shown by itself.
      const hit = [term, kindOf(term), ...rootsOf(term)].find((form) => form && held.has(form));
      return hit ? (words.get(term) ?? hit) : [];
    });
    return [field, [...new Set(found)]] as const;
  });
  return Object.fromEntries(shared.filter(([, found]) => found.length > 0));
}

/** The place among the queries of the part that a skill leads, or else scores most for. 0 is the whole request. */
export function partServed(queries: Scored[], skill: number): number {
  const merits = queries.map(
    ({ scores, scale, leader }, at) => at && (leader === skill ? 1 : 0) + scale * scores[skill]!,
  );
  return merits.indexOf(Math.max(...merits));
}
