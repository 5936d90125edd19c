export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back once after `ms`, and returns a function that cancels that. */
  after(ms: number, callback: () => void): () => void;
}

/** A longer delay overflows Node's timers and fires at once. */
export const LONGEST_DELAY = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, Math.min(ms, LONGEST_DELAY));
    return () => clearTimeout(timer);
  },
};
