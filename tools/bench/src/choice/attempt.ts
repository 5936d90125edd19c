import { type Endpoint, type Exchange, record } from "./endpoint.js";
import { ask, type Mode } from "./modes.js";
import type { Case } from "./sample.js";
import { type Ran, standIns } from "./skills.js";

/** What happened, without a score, so that saved results can be scored again. */
export interface Attempt {
  id: string;
  model: string;
  mode: Mode;
  ran: Ran[];
  answer?: string;
  /** Why the mode reached no answer. The skills that ran until then still count. */
  failure?: string;
  /** The mode had no fair try. Such an attempt is not scored, and the next run makes it again. */
  harnessError?: string;
  seconds: number;
  exchanges: Exchange[];
}

export async function attempt({ id, request, skills }: Case, mode: Mode, endpoint: Endpoint): Promise<Attempt> {
  const started = performance.now();
  const recorder = await record(endpoint);
  const ran: Ran[] = [];
  let outcome: Pick<Attempt, "answer" | "failure" | "harnessError">;
  try {
    outcome = { answer: await ask(mode, request, standIns(skills, ran), recorder) };
  } catch (error) {
    const { message } = error as Error;
    outcome = recorder.exchanges.length > 0 ? { failure: message } : { harnessError: message };
  } finally {
    recorder.close();
  }
  if (recorder.outage) outcome = { harnessError: recorder.outage };
  const seconds = (performance.now() - started) / 1000;
  return { id, model: endpoint.model, mode, ran, ...outcome, seconds, exchanges: recorder.exchanges };
}
