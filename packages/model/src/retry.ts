import { setTimeout as sleep } from "node:timers/promises";
import { SkillError } from "@skills/core";

const RETRIES = 2;
const FIRST_WAIT_MS = 500;
/** A server that asks for more is reported at once, so that the caller can fall back rather than hang. */
const LONGEST_WAIT_MS = 20_000;

export async function withRetries<T>(attempt: () => Promise<T>, signal?: AbortSignal, retries = RETRIES): Promise<T> {
  for (let retry = 0; ; retry++) {
    try {
      return await attempt();
    } catch (error) {
      if (signal?.aborted) throw cancellation(signal);
      if (!(error instanceof SkillError) || !error.retryable || retry === retries) throw error;
      // It has had its whole wait already.
      if (error.details?.silent) throw error;
      const wait = Number(error.details?.retryAfterMs ?? FIRST_WAIT_MS * 2 ** retry * (1 - Math.random() / 4));
      if (wait > LONGEST_WAIT_MS) throw error;
      await sleep(wait, undefined, { signal }).catch(() => Promise.reject(cancellation(signal)));
    }
  }
}

/** The runtime aborts with a SkillError that tells a timeout from a cancellation. */
function cancellation(signal?: AbortSignal): SkillError {
  const cause: unknown = signal?.reason;
  return cause instanceof SkillError ? cause : new SkillError("cancelled", "The model call was cancelled.", { cause });
}
