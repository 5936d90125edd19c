import { stemmer } from "stemmer";
import { splitUrls } from "../urls.js";

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const WORDS = new RegExp(String.raw`([${CJK}]+)|(?:(?![${CJK}])[\p{L}\p{N}])+`, "gu");
const FUNCTION_WORDS = new Set(
  `a an the and or but if of to in on at by for from with as about into is are was were be been do does did can could
  would should will i me my we us our you your it its this that these those there what which how please s`.split(/\s+/),
);

/** English stems and Chinese bigrams. Case, width and the parts of a name such as `getUser_id` do not matter. */
export function termsOf(text: string): string[] {
  const plain = splitUrls(text)
    .text.normalize("NFKC")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase();
  const terms: string[] = [];
  for (const [word, run] of plain.matchAll(WORDS)) {
    if (!run) {
      if (!FUNCTION_WORDS.has(word)) terms.push(stemmer(word));
      continue;
    }
    const characters = [...run];
    if (characters.length === 1) terms.push(run);
    for (let at = 1; at < characters.length; at++) terms.push(characters[at - 1]! + characters[at]!);
  }
  return terms;
}
