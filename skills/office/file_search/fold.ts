/** PDFs printed from a browser often hold these radicals in place of the characters, and NFKC leaves them. */
const RADICALS =
  "⺠民 ⻄西 ⻅见 ⻆角 ⻉贝 ⻋车 ⻓长 ⻔门 ⻘青 ⻚页 ⻛风 ⻜飞 ⻝食 ⻢马 ⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻨麦 ⻩黄 ⻬齐 ⻮齿 ⻰龙";
const SAME_AS = new Map(`${RADICALS} ßss ςσ ıi ’' ‘'`.split(" ").map((pair) => [pair[0]!, pair.slice(1)]));
const VARIANT = /[\u00df-\u024f\u03c2\u1e00-\u1eff\u2018\u2019\u2e80-\u2eff]/g;
const ACCENT_OR_INVISIBLE = /[\u0300-\u036f\u00ad\u200b\u2060\ufeff]/g;
/** Up to this many characters, and then whatever belongs to the last: marks, or the rest of a Hangul syllable. */
const PIECES = [4096, 64, 1].map((size) => new RegExp(`[^]{1,${size}}[\\p{M}\\u1160-\\u11ff\\uff9e\\uff9f]*`, "uy"));

/** One spelling for every case, width, accent and Unicode form. */
export function fold(text: string): string {
  // Only ASCII takes one byte a character.
  if (Buffer.byteLength(text) === text.length) return text.toLowerCase();
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(VARIANT, (character) => SAME_AS.get(character) ?? character.normalize("NFD"))
    .replace(ACCENT_OR_INVISIBLE, "");
}

/** Where an offset of `fold(text)` lies in `text`. Folding changes lengths, so it is measured in ever finer pieces. */
export function unfoldOffset(text: string, offset: number): number {
  let [at, left] = [0, offset];
  for (const pattern of PIECES) {
    while (at < text.length) {
      pattern.lastIndex = at;
      const [piece] = pattern.exec(text)!;
      const { length } = fold(piece);
      if (length > left) break;
      left -= length;
      at += piece.length;
    }
  }
  return at;
}
