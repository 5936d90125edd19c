import { setImmediate } from "node:timers/promises";
import { SkillError } from "@skills/core";

const TURN_MS = 10;

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  const { reason } = signal;
  throw reason instanceof SkillError
    ? reason
    : new SkillError("cancelled", "Reading was cancelled.", { cause: reason });
}

/** Await the result between synchronous steps, so that other work and cancellation get their turn. */
export function pacer(signal: AbortSignal | undefined): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    stopIfAborted(signal);
    if (performance.now() - since < TURN_MS) return undefined;
    return setImmediate().then(() => void (since = performance.now()));
  };
}
