const HAN = /\p{sc=Han}/gu;
/** A run of letters, one Chinese character, or a figure. */
const TOKEN = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+|\p{Nd}+/gu;

export function tokensOf(text: string): string[] {
  return text.normalize("NFKC").match(TOKEN) ?? [];
}

/** Enough to make "shipped", "ships" and "shipping" one word. Short words stay whole, so that Ted is not T. */
export function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/(?<=..)i(?:es|ed)$/, "y")
    .replace(/(?<=...)(?:ing|ed|es|(?<!s)s|e)$/, "")
    .replace(/(?<=..)([b-z])\1$/, "$1");
}

export function isHan(token: string): boolean {
  return /^\p{sc=Han}/u.test(token);
}

/** By characters against words, since a Chinese note on software can hold more Latin letters than Chinese ones. */
export function isChinese(text: string): boolean {
  const han = text.match(HAN)?.length ?? 0;
  return han > 0 && han >= (text.match(/\b[a-z]{2,}/g)?.length ?? 0);
}

/** It may cut after an abbreviation, so use it where a part can be joined to the next or judged with it. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?] )(?=\p{Lu})|(?<=[。！？])(?![”」）])/u);
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

/** At most `length` UTF-16 units, and never half a character. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Cs}$/u, "");
}
