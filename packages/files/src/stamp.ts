import type { Stats } from "node:fs";

/** Longer than one tick of a file system's clock: a usual one, and one that counts in whole seconds (FAT in twos). */
const FINE_TICK_MS = 20;
const COARSE_TICK_MS = 2000;

/** Changes with any edit. A program can put the modified time back, but not the change time. */
export type State = Pick<Stats, "ino" | "size" | "mtimeMs" | "ctimeMs">;

export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: State): string => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

/** As comparing stamps, without the cost of printing four numbers for every file of every scan. */
export const isSameState = (one: State, other: State): boolean =>
  one.ctimeMs === other.ctimeMs && one.mtimeMs === other.mtimeMs && one.size === other.size && one.ino === other.ino;

/** A second edit within the same tick would leave the stamp as it is, so text read that early is not cached. */
export function isSettled({ mtimeMs, ctimeMs }: Pick<Stats, "mtimeMs" | "ctimeMs">, now = Date.now()): boolean {
  return [mtimeMs, ctimeMs].every((time) => Math.abs(now - time) > (time % 1000 ? FINE_TICK_MS : COARSE_TICK_MS));
}
