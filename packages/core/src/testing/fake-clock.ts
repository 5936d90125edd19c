import { setImmediate } from "node:timers/promises";
import type { Clock } from "../run/clock.js";

export interface FakeClock extends Clock {
  /** Moves time on, firing each timer in turn and letting the promises that it wakes settle. */
  advance(ms: number): Promise<void>;
  /** How many timers are set, to find leaks and to wait for one. */
  readonly pending: number;
}

/** Time that moves only when a test says so. Pass it as a runtime's `clock`. */
export function fakeClock(start = Date.UTC(2030, 0, 1)): FakeClock {
  const timers = new Set<{ at: number; callback: () => void }>();
  let now = start;
  return {
    now: () => now,
    get pending() {
      return timers.size;
    },
    after(ms, callback) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async advance(ms) {
      const end = now + ms;
      for (;;) {
        await setImmediate();
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!due) break;
        timers.delete(due);
        now = due.at;
        due.callback();
      }
      now = end;
    },
  };
}
