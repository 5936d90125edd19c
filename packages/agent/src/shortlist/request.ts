import { splitUrls } from "../urls.js";
import { termsOf } from "./terms.js";

/** A request, or one part of it. */
export interface Query {
  text: string;
  terms: string[];
}

/** What is asked for stands before or after pasted material, so the middle of a long request is not read. */
const CHARACTERS_AT_EACH_END = 2000;
const PARTS_AT_EACH_END = 8;
const BETWEEN_PARTS =
  /[。！？；;\n]|[.!?]["'”’]?\s|\b(?:and|then|also|as well as|after that|along with)\b|然[后後]|[并並]且|同[时時]|另外|以及|接[着著]|[顺順]便|[，,]\s*(?:[并並再还還]|最[后後])|(?<![合吞兼])[并並](?![行发發列购購])/i;

/** The whole request, followed by its parts if it has several. */
export function queriesOf(request: string): Query[] {
  const ends =
    request.length > 2 * CHARACTERS_AT_EACH_END
      ? `${request.slice(0, CHARACTERS_AT_EACH_END)}\n${request.slice(-CHARACTERS_AT_EACH_END)}`
      : request;
  const text = splitUrls(ends).text.trim();
  const parts = text
    .split(BETWEEN_PARTS)
    .map((part) => ({
      text: part
        .replace(/^[\s,，]+/, "")
        .trimEnd()
        .replace(/[,，]$/, ""),
      terms: termsOf(part),
    }))
    .filter(({ terms }) => terms.length > 0);
  const whole = { text, terms: ([] as string[]).concat(...parts.map(({ terms }) => terms)) };
  parts.splice(PARTS_AT_EACH_END, parts.length - 2 * PARTS_AT_EACH_END);
  return parts.length > 1 ? [whole, ...parts] : [whole];
}
