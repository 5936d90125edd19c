import type { CallResult } from "../context.js";
import { SkillError, toSkillError } from "../errors.js";
import { copyJson, own } from "../json.js";
import { durationText, milliseconds } from "../manifest/duration.js";
import type { Journal } from "../pause/journal.js";
import { pausing } from "../pause/pausing.js";
import { issuesText } from "../schema/contract.js";
import { PARTS, type Skill } from "../skill.js";
import { planOf } from "../steps/check-plan.js";
import { runPlan } from "../steps/run-plan.js";
import { createContext } from "./create-context.js";
import { type Call, type Frame, outwardFrom } from "./frame.js";
import { hasEffects, seesPrivate } from "./safety.js";
import type { Pool } from "./slots.js";

/** What an attempt does with its frame. It calls `starting` just before code that may have a side effect. */
export type Work = (frame: Frame, starting: () => void) => Promise<unknown>;

/** One try at a call. In a resumed run, a try that has failed already fails the same way at once. */
export function attempt(call: Call, pool: Pool, work: Work): Promise<CallResult> {
  if (!call.journal) return runAttempt(call, pool, work);
  return call.journal
    .once("attempt", null, (inner) => runAttempt(call, pool, work, inner))
    .catch((error: SkillError) => {
      // Such a try has not run, so nothing has marked its call.
      noteDenial(call, error);
      throw error;
    });
}

/** Runs under the skill's timeout, with its output validated and its cleanups run. */
async function runAttempt(call: Call, pool: Pool, work: Work, journal?: Journal): Promise<CallResult> {
  const { skill, ownTags } = call.entry;
  call.from.scope.throwIfEnded();
  if (!journal?.revisits("start")) call.from.task.budget.spendStep();
  const frame = call.from.open(call, pool, journal);
  frame.scope.endAfter(milliseconds(skill.timeout), () => {
    const message = `${skill.name} took longer than its timeout of ${durationText(skill.timeout)}, and was stopped.`;
    return new SkillError("timeout", message, { skill: skill.name, retryable: true });
  });

  let acted = false;
  function starting(): void {
    frame.scope.throwIfEnded();
    acted = hasEffects(ownTags);
    frame.task.readPrivate ||= seesPrivate(call.entry);
  }
  try {
    const returned = await frame.scope.race(work(frame, starting));
    if (call.paused) throw pausing();
    return { output: await checkOutput(skill, returned), degraded: frame.degraded };
  } catch (thrown) {
    if (call.paused) throw pausing();
    const error = toSkillError(thrown, skill.name);
    // Only the skill itself can vouch that it did nothing. A tool's or a nested call's word covers that call alone.
    if (thrown === error && error.acted === false && error.skill === skill.name) acted = false;
    noteDenial(call, error);
    throw error;
  } finally {
    if (acted) for (const each of outwardFrom(call)) each.acted = true;
    await frame.close();
  }
}

function noteDenial(call: Call, { code }: SkillError): void {
  if (code === "permission_denied") for (const each of outwardFrom(call)) each.denied = true;
}

/** The skill's own way to run, or one of its other sources. */
export function ownWork(call: Call, input: unknown, source?: string): Work {
  const { skill, skills } = call.entry;
  return async (frame, starting) => {
    if (skill.steps) {
      starting();
      return (await runPlan(planOf(skill), { frame, callable: skills, inputs: input, failFast: true })).answer;
    }
    const executor = await skill[PARTS].executor?.();
    const context = await createContext(frame, call, input);
    starting();
    if (!executor) return context.generate(input as object, { schema: skill.output });
    // Later rungs, keys and the trace need the input as it was before the executor touched it.
    return (source ? own(executor.sources, source)! : executor.default)(context, copyJson(input));
  };
}

async function checkOutput(skill: Skill, output: unknown): Promise<unknown> {
  const { value, issues } = await skill[PARTS].output(output, "drop");
  if (issues.length === 0) return value;
  const message = `${skill.name} ran, but its output is not valid: ${issuesText(issues, "the output")}`;
  throw new SkillError("invalid_output", message, { details: { issues } });
}
