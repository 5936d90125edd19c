import { type Plan, SkillError, type ToolCall } from "@skills/core";
import { canonicalJson, hasEffects } from "@skills/core/internal";
import { fillIn, isBlank } from "./answer.js";
import type { Desk } from "./desk.js";
import { planOfCall, refusalOf } from "./plan-of-call.js";
import { CUT_OFF, readArguments, type Reading } from "./read-arguments.js";
import { READ_RESULT, readResult } from "./read-result.js";
import { readingsOf } from "./readings.js";
import { reportOf } from "./report.js";
import { FIND_SKILLS } from "./shelf.js";
import { PLAN } from "./tool-specs.js";

interface Outcome {
  /** For the model. */
  report: string;
  failure?: { reason: string; retryable: boolean };
  answer?: unknown;
}

export interface CallResult extends Outcome {
  /** The call as the history should hold it. Providers refuse arguments that are not JSON. */
  call: ToolCall;
}

interface ReadCall {
  call: ToolCall;
  reading: Reading;
  /** Equal for calls that ask for the same. */
  key: string;
}

const AGAIN = "You have just made this same call. Do not repeat it: answer, or do the next thing.";

/** Runs the calls of one reply: together if none has side effects, otherwise in order and no further than the first failure. */
export async function runCalls(desk: Desk, written: readonly ToolCall[], truncated: boolean): Promise<CallResult[]> {
  // The token limit cuts only the last call. Dropping the whole ones too would have the model write them all again.
  const calls = written.map((call, at) => readCall(desk, call, truncated && at === written.length - 1));
  desk.repeats.nextTurn();
  for (const { call, key } of calls) desk.repeats.refuseIfHopeless(key, call.name);
  const independent = ({ call }: ReadCall): boolean =>
    isHarmless(desk, call.name) && !/\$from|\{\{/.test(call.arguments);
  if (!desk.stepwise && calls.every(independent)) return Promise.all(calls.map((call) => runCall(desk, call)));

  const results: CallResult[] = [];
  for (const read of calls) {
    const failed = results.some(({ failure }) => failure);
    if (failed || (desk.stepwise && results.length > 0)) {
      const reason = failed ? "an earlier call failed" : "only one skill runs at a time";
      results.push({
        call: read.call,
        report: `This did not run, because ${reason}. Call it again if it is still needed.`,
      });
    } else results.push(await runCall(desk, read));
  }
  return results;
}

function isHarmless({ workbench }: Desk, name: string): boolean {
  const listing = workbench.find(name);
  return listing ? !hasEffects(listing.safety_tags) : name === READ_RESULT;
}

function readCall({ workbench }: Desk, call: ToolCall, truncated: boolean): ReadCall {
  const reading = truncated ? { fault: CUT_OFF } : readArguments(call.arguments);
  if ("fault" in reading) return { call: { ...call, arguments: "{}" }, reading, key: `${call.name} ${call.arguments}` };
  for (const slip of reading.slips) workbench.emit({ type: "mend", slip });
  return {
    call: { ...call, arguments: JSON.stringify(reading.value) },
    reading,
    key: canonicalJson([call.name, reading.value]),
  };
}

async function runCall(desk: Desk, read: ReadCall): Promise<CallResult> {
  const { call, key } = read;
  const outcome = await outcomeOf(desk, read).catch((error: unknown): Outcome => {
    if (!(error instanceof SkillError) || !["invalid_plan", "not_found"].includes(error.code)) throw error;
    const report = refusalOf(call.name, error.message);
    desk.workbench.repair(report);
    return { report, failure: { reason: error.summary, retryable: false } };
  });
  if (outcome.failure) desk.repeats.failed(key, outcome.failure.reason, outcome.failure.retryable);
  else desk.repeats.succeeded(key);
  return { call, ...outcome };
}

async function outcomeOf(desk: Desk, { call: { name }, reading, key }: ReadCall): Promise<Outcome> {
  if ("fault" in reading) throw new SkillError("invalid_plan", reading.fault);
  const { value } = reading;
  if (name === READ_RESULT) return { report: await readResult(desk.workbench, value) };
  if (name === FIND_SKILLS) {
    if (typeof value.query !== "string") throw new SkillError("invalid_plan", "query is required, and must be text.");
    return { report: await desk.shelf.search(value.query) };
  }
  const again = desk.repeats.justDone(key);
  // A reading may have changed since, but a message must not go out twice.
  if (again && name !== PLAN && !isHarmless(desk, name)) return { report: `It is done already. ${AGAIN}` };
  const outcome = await runPlan(desk, await planOfCall(desk, name, value), name !== PLAN);
  return again ? { ...outcome, report: `${outcome.report}\n${AGAIN}` } : outcome;
}

async function runPlan(desk: Desk, plan: Plan, direct: boolean): Promise<Outcome> {
  const { workbench, guard, steps, ids } = desk;
  const result = await workbench.runPlan(plan, { by: "model", watcher: guard });
  steps.push(...result.steps);
  for (const { id } of result.steps) ids.add(id);
  const errors = result.steps.flatMap((step) => (step.status === "failed" ? step.error : []));
  // No other plan could get past these.
  const final = errors.find(({ code }) => code === "cancelled" || code === "budget_exceeded");
  if (final) throw final;

  const readings = await readingsOf(workbench, result.steps);
  const report =
    reportOf(result.steps, (name) => workbench.find(name)?.skill, direct, readings) || "The plan had no steps.";
  if (errors[0])
    return { report, failure: { reason: errors[0].summary, retryable: errors.every(({ retryable }) => retryable) } };
  // Instructions are for the model to follow, so an answer that it planned before reading them does not stand.
  if (readings.size > 0) return { report };
  // Only the model's own text is filled in, never a step's output.
  const answer =
    typeof plan.answer === "string" ? await fillIn(plan.answer, desk).catch(() => undefined) : result.answer;
  return { report, answer: isBlank(answer) ? undefined : answer };
}
