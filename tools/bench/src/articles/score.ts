const SHINGLE_WORDS = 4;
const IDEOGRAPH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** A ratio with nothing to divide by is left out, and does not count in the average. */
export interface PageScore {
  precision?: number;
  recall?: number;
}

export interface Score extends Required<PageScore> {
  f1: number;
}

/** Compares the four-word runs of two texts. Each Han or kana character is a word. */
export function scorePage(extracted: string, truth: string): PageScore {
  const found = shingles(extracted);
  const wanted = shingles(truth);
  const unmatched = new Map<string, number>();
  for (const shingle of wanted) unmatched.set(shingle, (unmatched.get(shingle) ?? 0) + 1);

  let hits = 0;
  for (const shingle of found) {
    const left = unmatched.get(shingle) ?? 0;
    if (left === 0) continue;
    unmatched.set(shingle, left - 1);
    hits++;
  }
  return {
    precision: found.length > 0 ? hits / found.length : undefined,
    recall: wanted.length > 0 ? hits / wanted.length : undefined,
  };
}

/** F1 of the mean precision and the mean recall. */
export function average(pages: readonly PageScore[]): Score {
  const precision = mean(pages.flatMap((page) => page.precision ?? []));
  const recall = mean(pages.flatMap((page) => page.recall ?? []));
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall || 1) };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function shingles(text: string): string[] {
  const words = text.replace(IDEOGRAPH, " $& ").match(/[\p{L}\p{N}_]+/gu);
  if (!words) return [];
  const length = Math.max(1, words.length - SHINGLE_WORDS + 1);
  return Array.from({ length }, (_, start) => words.slice(start, start + SHINGLE_WORDS).join(" "));
}
