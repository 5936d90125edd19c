const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\ufeff]/gu;
const WIDE_CHARACTERS = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
/** About as many Latin letters as it takes to say what one Chinese, Japanese or Korean character says. */
const WIDE_CHARACTER_SIZE = 3;

/** One line with single spaces, and no control or invisible characters. */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** A length that means about the same in every script. */
export function sizeOf(text: string): number {
  const narrow = text.replace(WIDE_CHARACTERS, "").length;
  return narrow + (text.length - narrow) * WIDE_CHARACTER_SIZE;
}

export function endsSentence(text: string): boolean {
  return /[.!?…。！？।؟][\s"'”’»)\]）」』]*$/.test(text.slice(-6));
}

/** Only the letters and digits, for comparing two spellings of one phrase. */
export function essence(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** Code keeps its lines and their indentation. Blank lines go, because they mean a new paragraph. */
export function tidyCode(code: string): string {
  const lines = code.replace(INVISIBLE, "").split(/[\r\n]+/);
  return lines.flatMap((line) => line.trimEnd() || []).join("\n");
}
