import { splitUrls } from "../urls.js";
import { compoundsOf, termsOf } from "./terms.js";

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
/** A comma mostly adds a detail. It starts a new task before a verb with its object: ", book a hotel", "，总结一下". */
const BEFORE_A_TASK =
  /,\s+(?=([a-z]+)(?<!ing|ly|ed) (?:an?|the|my|me|it|them)\b)|，(?=\p{sc=Han}{1,2}一[下个個份封张張])/gu;

/** The whole request, followed by its parts if it has several. */
export function queriesOf(given: string, isKnown: (term: string) => boolean): Query[] {
  const request = given.trim();
  const ends =
    request.length > 2 * CHARACTERS_AT_EACH_END
      ? `${request.slice(0, CHARACTERS_AT_EACH_END)}\n${request.slice(-CHARACTERS_AT_EACH_END)}`
      : request;
  const text = splitUrls(ends).text.trim();
  const parts = text
    .split(BETWEEN_PARTS)
    .flatMap(tasksOf)
    .map((part) => ({
      text: part
        .replace(/^[\s,，]+/, "")
        .trimEnd()
        .replace(/[,，]$/, ""),
      terms: [...termsOf(part), ...compoundsOf(part).filter(isKnown)],
    }))
    .filter(({ terms }) => terms.length > 0);
  const whole = { text, terms: ([] as string[]).concat(...parts.map(({ terms }) => terms)) };
  parts.splice(PARTS_AT_EACH_END, parts.length - 2 * PARTS_AT_EACH_END);
  return parts.length > 1 ? [whole, ...parts] : [whole];
}

function tasksOf(sentence: string): string[] {
  const tasks: string[] = [];
  let start = 0;
  for (const { index, 1: verb } of sentence.matchAll(BEFORE_A_TASK)) {
    const before = sentence.slice(start, index);
    // "Finally," is no task, and neither is ", with the usual options".
    if (termsOf(before).length < 2 || (verb && termsOf(verb).length === 0)) continue;
    tasks.push(before);
    start = index;
  }
  return [...tasks, sentence.slice(start)];
}
