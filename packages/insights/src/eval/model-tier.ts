import { type AgentSettings, createAgent } from "@skills/agent";
import { createRuntime, defineTool, type Model, type RunOptions, type Runtime, SkillError } from "@skills/core";
import { checkCounts } from "@skills/core/internal";
import { Attempt } from "./attempt.js";
import { reportOf } from "./report.js";
import { standInFor } from "./stand-in.js";
import type { CaseResult, EvalCase, EvalReport } from "./types.js";

export interface ModelTierOptions extends Pick<RunOptions, "signal" | "maxTokens"> {
  /** Only its list of skills is read. Nothing runs in it. */
  runtime: Pick<Runtime, "visible">;
  model: Model;
  /** The name under which the results are reported, and kept in the baseline. */
  modelName: string;
  cases: readonly EvalCase[];
  /** What a skill's stand-in returns, by the skill's name. Default: a sample of its output. */
  returns?: ReadonlyMap<string, unknown>;
  /** As for `createAgent`, except that `maxTurns` is 4 by default. */
  agent?: AgentSettings;
  /** Default: 3. */
  repeats?: number;
  /** Default: 2. */
  concurrency?: number;
  onProgress?: (done: number, total: number) => void;
}

/** After so many, the endpoint is taken to be down, and the rest is not tried. */
const MOST_ERRORS_IN_A_ROW = 5;

/** Puts each case to the real agent and the model, with a stand-in in the place of every skill. */
export async function evalModel(options: ModelTierOptions): Promise<EvalReport> {
  const { model, cases, repeats = 3, concurrency = 2, signal, onProgress } = options;
  checkCounts({ repeats, concurrency });
  if (model.available === false) {
    throw new SkillError("no_model", "The model tier needs a model. Set AGENT_SKILLS_MODEL, and its endpoint or key.");
  }
  const tryCase = await createTrial(options);
  const results = cases.map((one): CaseResult => {
    const counts = { runs: 0, shown: 0, called: 0, first: 0, ...(one.expect === "call" && { succeeded: 0 }) };
    return { ...one, ...counts, instead: [], faults: [], errors: [] };
  });
  const total = results.length * repeats;
  let [started, done, errorsInARow] = [0, 0, 0];

  async function work(): Promise<void> {
    while (started < total) {
      // A case's repeats follow each other, so that the provider can reuse the prompt.
      const result = results[Math.floor(started++ / repeats)]!;
      if (errorsInARow >= MOST_ERRORS_IN_A_ROW) {
        result.errors.push(`Not tried, after ${MOST_ERRORS_IN_A_ROW} harness errors in a row.`);
        continue;
      }
      const attempt = await tryCase(result);
      signal?.throwIfAborted();
      errorsInARow = attempt.error ? errorsInARow + 1 : 0;
      count(attempt, result);
      onProgress?.(++done, total);
    }
  }
  await Promise.all(Array.from({ length: Math.min(concurrency, total) }, work));
  const shortlist = options.agent?.shortlist ?? 10;
  return reportOf({ tier: "model", by: options.modelName, repeats, shortlist }, results);
}

/** One runtime serves every attempt, so that the catalogue is indexed once. The caller says whose a call is. */
async function createTrial(options: ModelTierOptions): Promise<(one: EvalCase) => Promise<Attempt>> {
  const { model, returns, agent: settings, signal, maxTokens } = options;
  const attempts = new Map<unknown, Attempt>();
  const skills = (await options.runtime.visible()).map((listing) => {
    const { name } = listing.skill;
    return standInFor(listing, returns?.get(name), ({ caller }, input) => attempts.get(caller)!.ran(name, input));
  });
  const names = new Set(skills.map(({ name }) => name));
  const watched = defineTool<Model>({
    create: ({ caller }) => ({ available: true, chat: (request) => attempts.get(caller)!.chat(model, request) }),
  });
  const runtime = createRuntime({ skills, tools: { model: watched }, approve: () => true, maxTokens });
  const agent = createAgent({ ...settings, maxTurns: settings?.maxTurns ?? 4, runtime });
  // If the embedder fails, so does each ranking, and says why.
  await agent.prepare({ signal }).catch(() => {});
  let number = 0;

  return async (one) => {
    const [attempt, caller] = [new Attempt(one, (name) => names.has(name)), `attempt-${++number}`];
    if (!names.has(one.skill)) return Object.assign(attempt, { error: `The runtime has no skill ${one.skill}.` });
    attempts.set(caller, attempt);
    await agent.ask(one.request, { caller, signal, onEvent: attempt.hear }).catch((error) => attempt.failed(error));
    attempts.delete(caller);
    return attempt;
  };
}

function count(attempt: Attempt, result: CaseResult): void {
  if (attempt.error) return void result.errors.push(attempt.error);
  const [first] = attempt.chosen;
  result.runs++;
  result.shown += Number(attempt.shown);
  result.called += Number(attempt.called);
  result.first += Number(first === result.skill);
  if (result.expect === "no_call") return;
  if (!attempt.called) return void (first && result.instead.push(first));
  const { fault } = attempt;
  if (!fault) result.succeeded!++;
  else if (!result.faults.includes(fault)) result.faults.push(fault);
}
