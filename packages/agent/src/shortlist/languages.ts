import { cosine, type Vector } from "./vector-cache.js";

const TRANSLATIONS = Object.entries({
  "Will it rain tomorrow?": "明天会下雨吗？",
  "Book a plane ticket": "预订机票",
  "Delete the folder": "删除这个目录",
  "Check my bank balance": "查询银行余额",
  "Play a piece of music": "播放一首歌曲",
  "Make a doctor's appointment": "预约医院挂号",
  "Translate the contract": "翻译这份合同",
  "Cook a cheap dinner": "做一顿便宜的晚饭",
});

/** The English phrases, then the Chinese. */
export const PROBES = [...TRANSLATIONS.map(([english]) => english), ...TRANSLATIONS.map(([, chinese]) => chinese)];

/** Given the vectors of the probes: does the model pair nearly every Chinese phrase with its translation? */
export function isMultilingual(vectors: Vector[]): boolean {
  const english = vectors.slice(0, TRANSLATIONS.length);
  const mispaired = vectors.slice(TRANSLATIONS.length).filter((chinese, at) => {
    const own = cosine(chinese, english[at]!);
    return english.some((other, place) => place !== at && cosine(chinese, other) >= own);
  });
  return mispaired.length <= 2;
}

/** Whether much of the text is in another script than the Latin one. */
export function isForeign(terms: readonly string[]): boolean {
  return terms.filter((term) => /[^\P{L}\p{sc=Latin}]/u.test(term)).length > terms.length / 3;
}
