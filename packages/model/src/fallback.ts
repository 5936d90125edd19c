import { type ChatReply, SkillError } from "@skills/core";
import type { Call, Endpoint } from "./endpoint.js";

const REST_MS = 30_000;
const LONGEST_REST_MS = 600_000;

/** A model that is down rests. After that one call tries it, once, while the others stay with the second model. */
export function withFallback(first: Endpoint, second: Endpoint): Endpoint["ask"] {
  const outages = new Map<string, { error: SkillError; until: number }>();

  /** Resolves to the error if the model is down. */
  async function askFirst(call: Call, model: string): Promise<ChatReply | SkillError> {
    const outage = outages.get(model);
    if (outage) outage.until = Math.max(outage.until, Date.now() + REST_MS);
    try {
      const reply = await first.ask(outage ? { ...call, retries: 0 } : call);
      outages.delete(model);
      return reply;
    } catch (error) {
      if (!isDown(error, call)) throw error;
      const rest = Math.min(Math.max(Number(error.details?.retryAfterMs ?? 0), REST_MS), LONGEST_REST_MS);
      outages.set(model, { error, until: Date.now() + rest });
      return error;
    }
  }

  return async (call) => {
    const model = first.modelFor(call.request);
    const outage = outages.get(model);
    const resting = outage !== undefined && Date.now() < outage.until;
    const outcome = resting ? outage.error : await askFirst(call, model);
    if (!(outcome instanceof SkillError)) return outcome;
    try {
      return { ...(await second.ask(call)), fallback: `${model} ${whyDown(outcome)}` };
    } catch (error) {
      if (call.request.signal?.aborted || !(error instanceof SkillError)) throw error;
      // With nothing else left, the first is worth a try before its rest is over, unless it asked for the rest.
      const last = resting && !outcome.details?.retryAfterMs ? await askFirst(call, model) : outcome;
      if (!(last instanceof SkillError)) return last;
      const message = `${model} ${whyDown(last)}, and the fallback failed too. ${error.message}`;
      throw new SkillError(error.code, message, { retryable: error.retryable, details: error.details, cause: last });
    }
  };
}

/** A bad key, name or request is not an outage: a second model would hide a mistake that needs mending. */
function isDown(error: unknown, { request }: Call): error is SkillError {
  if (request.signal?.aborted || !(error instanceof SkillError)) return false;
  return error.code === "model_error" && (error.retryable || error.details?.unpaid === true);
}

/** Without the provider's words, which may quote the prompt. */
function whyDown({ details }: SkillError): string {
  if (details?.unpaid) return "has no credit or quota left";
  if (details?.silent) return "did not answer in time";
  return details?.status ? `answered ${details.status}` : "gave no usable reply";
}
