/** Chinese and Japanese, which put no spaces between words. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー，。]/u;
export const ENDS_SENTENCE = /[.!?。！？।؟…]["'”’»」』)）]{0,2}$/;

export function countMatches(text: string, globalPattern: RegExp): number {
  return text.match(globalPattern)?.length ?? 0;
}

/** A length that compares across scripts: one Chinese character says about as much as three letters. */
export function readingLength(text: string): number {
  return text.length + 2 * countMatches(text, /\p{sc=Han}/gu) + countMatches(text, /[ぁ-ヿ가-힣]/g);
}

/** How much of `text` to keep so that it fits `limit`: up to a sentence's end, else a clause's, else a word's. */
export function breakPoint(text: string, limit: number): number {
  if (text.length <= limit) return text.length;
  const window = text.slice(0, limit);
  for (const boundary of [/^.*(?:[.!?]["”’]? |[。！？][”」]?)/s, /^.*(?:[,;] |[，；、])/s, /^.* /s]) {
    const end = boundary.exec(window)?.[0].length ?? 0;
    if (end > limit / 2) return end;
  }
  return /[\ud800-\udbff]$/.test(window) ? limit - 1 : limit;
}
