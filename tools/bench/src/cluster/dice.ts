import { createHash } from "node:crypto";

/** A number from 0 to below 1 that depends on the seed and the names alone, in whatever order the rolls come. */
export type Dice = (...names: (string | number)[]) => number;

export function diceOf(seed: string): Dice {
  return (...names) =>
    createHash("sha256")
      .update([seed, ...names].join(" "))
      .digest()
      .readUInt32BE() /
    2 ** 32;
}

export function pick<T>(roll: number, choices: readonly T[]): T {
  return choices[Math.floor(roll * choices.length)]!;
}
