import { francAll } from "franc-min";
import { countMatches } from "./characters.js";
import { ENGLISH_MARKERS } from "./stop-words.js";

/** Below this many letters, the statistics of a text say little about its language. */
const ENOUGH_LETTERS = 60;
/** Related languages score almost alike, so a reply passes if the wanted one is this near to the best. */
const NEAR_BEST = 0.9;

/** A BCP 47 tag: `en`, `zh`, `zh-Hant`, `ja` and so on. Text that gives no clue counts as English. */
export function detectLanguage(text: string): string {
  const prose = withoutLinks(text);
  const asian = eastAsianLanguage(prose);
  if (asian === "zh") return isTraditional(prose) ? "zh-Hant" : "zh";
  return asian ?? rankAlphabetic(prose)[0]![0];
}

export function isWrittenIn(language: string, lines: readonly string[]): boolean {
  const prose = lines.map(withoutLinks);
  const script = /^(?:zh|ja|ko)/.exec(language)?.[0];
  const whole = prose.join(" ");
  if (eastAsianLanguage(whole) !== script) return false;
  // Line by line too, because a model may drift into English part of the way through.
  if (script) return prose.every((line) => /[\p{sc=Han}ぁ-ヿ가-힣]/u.test(line));
  if (prose.some(eastAsianLanguage)) return false;
  return rankAlphabetic(whole).some(([candidate, score]) => candidate === language && score >= NEAR_BEST);
}

/** By characters against words, since technical Chinese can hold more Latin letters than Chinese characters. */
function eastAsianLanguage(text: string): "zh" | "ja" | "ko" | undefined {
  const han = countMatches(text, /\p{sc=Han}/gu);
  const kana = countMatches(text, /[ぁ-ゖァ-ヺ]/g);
  const hangul = countMatches(text, /\p{sc=Hangul}/gu);
  if (han + kana + hangul <= countMatches(text, /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu)) return undefined;
  if (hangul > han + kana) return "ko";
  return kana > han / 5 ? "ja" : "zh";
}

function isTraditional(text: string): boolean {
  return countMatches(text, /[這個們來說為國時會對發學與經]/g) > countMatches(text, /[这个们来说为国时会对发学与经]/g);
}

/** Best first, and never empty. Trigram statistics often mistake short or technical English, so that is tested first. */
function rankAlphabetic(text: string): [language: string, score: number][] {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const letters = words.join("");
  const markers = words.filter((word) => ENGLISH_MARKERS.has(word));
  const isEnglish = markers.length > words.length / 10 && new Set(markers).size > 1;
  const lacksClues = /^[a-z]*$/.test(letters) && letters.length < ENOUGH_LETTERS;
  const ranked = isEnglish || lacksClues ? [] : francAll(text).filter(([code]) => code !== "und");
  return ranked.length > 0 ? ranked.map(([code, score]) => [new Intl.Locale(code).language, score]) : [["en", 1]];
}

function withoutLinks(text: string): string {
  return text.replace(/https?:\/\/[!-~]+/g, " ");
}
