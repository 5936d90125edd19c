import { setTimeout as sleep } from "node:timers/promises";

/** Whether the work ended in time. It goes on if it did not, and a late failure is not heard. */
export function finishesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  let timer: NodeJS.Timeout;
  const late = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}

/** Does the chore now, and again `ms` after each time, until the signal aborts. The chore must not throw. */
export async function repeat(ms: number, signal: AbortSignal, chore: () => Promise<unknown>): Promise<void> {
  while (!signal.aborted) {
    await chore();
    await sleep(ms, undefined, { signal }).catch(() => {});
  }
}

export function whenAborted(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => (signal.aborted ? resolve(true) : signal.addEventListener("abort", resolve)));
}
