// Whether a sentence can be read with nothing around it.
import { countMatches, ENDS_SENTENCE, readingLength } from "../text/characters.js";
import { hasOpenQuote } from "../text/sentences.js";

/** What opens a sentence but belongs to its place in the page: a dateline, or a link to the sentence before. */
const LEAD_INS = [
  /^(?:\p{Lu}[\p{L}.,]* ){1,5}\((?:\p{Lu}[\p{L}.]* ?){1,3}\) ?(?:[-–—:]+ ?)?(?=\p{Lu})/u,
  /^\p{Lu}{3}[\p{Lu} .]{0,25}(?:, [\p{L} .]{2,25})? ?(?:[–—]|--| - ) ?(?=[\p{Lu}\d])/u,
  /^\p{Lu}\p{Ll}+(?:,? \p{Lu}[\p{L}.]+){0,3} [–—] (?=\p{Lu})/u,
  /^(?:\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*){0,2}, ){1,2}\p{Lu}[\p{L} ]{1,20}: (?=\p{Lu})/u,
  /^(?:But|And|Yet|Also,|However,|Meanwhile,|Still,|Moreover,|Additionally,|In addition,|In fact,|Indeed,|Of course,) (?!\p{Ll}+\p{Lu})/u,
  /^[^，。]{0,20}[电電讯訊](?: ?[（(][^）)]{1,30}[）)] ?| )/,
  /^(?:但是|不过|不過|然而|不幸的是|此外|另外|同时|同時|事实上|事實上|据悉|據悉|据了解|據了解)，/,
];

const FURNITURE = [
  /^(?:photo|image|picture|video|figure|fig\.|caption|credit|source|related|read more|see also|watch|update|editor['’]s note)s?\b[^:]{0,12}:/i,
  /^(?:By|Written by|Reporting by|Photo by|Photograph by) \p{Lu}|\((?:photo|image|credit|left|right|pictured)\b/iu,
  /Getty Images|AP Photo|©|all rights reserved|contributed to this|\b(?:click|tap) here|\b(?:sign up|subscribe) (?:for|to) our|follow (?:us|me|him|her) on|our newsletter|is sponsored by|affiliate (?:link|commission)|we use cookies/i,
  /https?:\/\/|www\.|pic\.twitter|\w@\w|(?:^| )[@#]\w| \| /,
  /^[（(【]?(?:图注|圖說|图为|圖為|图片|圖片|资料图|資料圖|来源|來源|作者|编辑|編輯|责任编辑|責任編輯|原标题|原標題|[图圖] ?\d)|[摄攝][）)]?。?$|版权所有|版權所有|未经授权|扫码|点击[这查阅]|关注我们/,
];

/** Each flaw, with what is left of the score of a sentence that has it. */
const FLAWS: readonly [left: number, hasFlaw: (sentence: string) => boolean][] = [
  [0.001, isFurniture],
  [0.1, (text) => /^\p{Ll}+\b|^[(（[,，]/u.test(text) || hasOpenQuote(text)],
  [0.2, (text) => /[?？]["”]?$/.test(text)],
  [0.5, (text) => /(?:…|\.\.\.|[!！])["”]?$/.test(text)],
  [0.25, (text) => readingLength(text) < 45],
  [0.7, (text) => readingLength(text) < 75],
  [0.7, (text) => readingLength(text) > 270],
  [0.3, (text) => readingLength(text) > LONGEST_SENTENCE],
  [0.3, (text) => countMatches(text, /\d/g) > text.length / 5],
  // It leans on an earlier sentence.
  [
    0.3,
    (text) =>
      /^(?:[^,]{1,30}, )?(?:he|she|it|they|his|her|its|their|this|that|these|those|such|both|there|here)\b(?! (?:year|week|month))/i.test(
        text,
      ),
  ],
  [
    0.4,
    (text) =>
      /^(?:So|Or|Then|Instead|Otherwise|Another|Others?|Similarly|Plus|Afterwards?|Later|Which|Because|For (?:example|instance)|As a result|The (?:latter|former|other|same|second|third))\b/.test(
        text,
      ),
  ],
  [
    0.3,
    (text) =>
      /^(?:[他她它这這那该該此其但而也还還]|所以|因此|于是|然后|相反|例如|比如|为此|为了这|在这|对此|そ[のれこし]|こ[のれ]|しかし|また)/.test(
        text,
      ),
  ],
  [
    0.5,
    (text) =>
      /\b(?:s?he|they) (?:said|says|added|wrote|told)\b|\b(?:these|below|above|the following)\b|^\S+ also /.test(text),
  ],
  // It is one person's voice rather than the text's finding.
  [0.35, (text) => /^["“「][^"”」]{12}|[：:,] ?["“「][^"”」]{25}/.test(text)],
  [0.6, (text) => /\b(?:I|[Mm]y|[Ww]e|[Ll]et['’]s)\b|我/.test(text)],
];

export const LONGEST_SENTENCE = 400;

/** The sentence without lead-ins, reference marks or the spaces that links leave before punctuation. */
export function standAlone(sentence: string): string {
  const bare = LEAD_INS.reduce((text, leadIn) => text.replace(leadIn, ""), sentence);
  const tidy = bare
    .replace(/ ?\[\d[\d,– -]{0,8}\]| \( ?\d{1,2}(?: ?, \d{1,2})* ?\)(?=\.)/g, "")
    .replace(/ (?=[,.](?: |$)|['’]s )|(?<=“) | (?=”)/g, "");
  return (bare === sentence ? tidy : tidy.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())) || sentence;
}

/** From 1, for a whole sentence of the article that needs no context, down to nearly 0. */
export function readability(sentence: string, textIsPunctuated: boolean): number {
  // A missing full stop marks a heading or a caption, except in a text that is written without them.
  const whole = textIsPunctuated && !ENDS_SENTENCE.test(sentence) ? 0.1 : 1;
  return FLAWS.reduce((score, [left, hasFlaw]) => (hasFlaw(sentence) ? score * left : score), whole);
}

export function isFurniture(sentence: string): boolean {
  return FURNITURE.some((pattern) => pattern.test(sentence));
}
