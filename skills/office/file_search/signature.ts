// A Bloom filter of a text's short runs of letters and digits. It rules out most texts that lack a word, without a pass
// over them, and never one that has it. All else is left out, since a match may be spaced or punctuated in any way.

export type Signature = Int32Array;

const MIN_BITS = 2 ** 9;
const MAX_BITS = 2 ** 17;
/** A run is the last 32 bits: four ASCII letters, or two others, which in Chinese are often a whole word. */
const RUN_BITS = 32;

/** What each UTF-16 unit adds to a run: its value, above the 5 bits that hold its width. Zero if it is left out. */
const STEPS = new Int32Array(0x10000);
const LETTERS = /[\p{L}\p{N}]+/gu;
for (let from = 0; from < 0x10000; from += 0x400) {
  // No block holds both halves of a surrogate pair.
  const block = String.fromCharCode(...Array.from({ length: 0x400 }, (_, at) => from + at));
  for (const { 0: letters, index } of block.matchAll(LETTERS)) {
    for (let unit = from + index; unit < from + index + letters.length; unit++)
      STEPS[unit] = (unit << 5) | (unit < 0x80 ? 8 : 16);
  }
}

/** With no branch, as it runs for every character of a first search. A shift reads only the low 5 bits of `step`. */
const extend = (run: number, step: number): number => (run << step) | (step >> 5);
const hashOf = (run: number): number => Math.imul(run, 0x9e3779b1) >>> 15;

/** It has one to two bits for each character. */
export function signatureOf(...texts: string[]): Signature {
  const length = texts.reduce((total, text) => total + text.length, 0);
  const bits = Math.min(2 ** Math.ceil(Math.log2(Math.max(length, MIN_BITS))), MAX_BITS);
  const signature = new Int32Array(bits / 32);
  for (const text of texts) mark(signature, text, STEPS);
  return signature;
}

function mark(signature: Signature, text: string, steps: Int32Array): void {
  const mask = signature.length - 1;
  for (let at = 0, run = 0, { length } = text; at < length; at++) {
    run = extend(run, steps[text.charCodeAt(at)]!);
    const hash = hashOf(run);
    signature[(hash >>> 5) & mask]! |= 1 << hash;
  }
}

/** Whether a text may hold the literal, going by its signature. */
export function sieveFor(literal: string): (signature: Signature) => boolean {
  const hashes: number[] = [];
  for (let at = 0, run = 0, width = 0; at < literal.length; at++) {
    const step = STEPS[literal.charCodeAt(at)]!;
    run = extend(run, step);
    if ((width += step & 31) >= RUN_BITS) hashes.push(hashOf(run));
  }
  return (signature) => {
    for (const hash of hashes) if (!(signature[(hash >>> 5) & (signature.length - 1)]! & (1 << hash))) return false;
    return true;
  };
}
