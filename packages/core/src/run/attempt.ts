import type { CallResult } from "../context.js";
import { SkillError, toSkillError } from "../errors.js";
import { loadCode } from "../isolation/load-code.js";
import type { Code } from "../isolation/uses.js";
import { copyJson } from "../json.js";
import { durationText, milliseconds } from "../manifest/duration.js";
import type { Journal } from "../pause/journal.js";
import { pausing } from "../pause/pausing.js";
import { badOutput } from "../schema/contract.js";
import { PARTS, type Skill } from "../skill.js";
import { planOf } from "../steps/check-plan.js";
import { runPlan } from "../steps/run-plan.js";
import { createContext } from "./create-context.js";
import { type Call, type Frame, markActed, outwardFrom } from "./frame.js";
import { actsItself, hasEffects, seesPrivate } from "./safety.js";
import type { Pool } from "./slots.js";

/** What an attempt does with its frame. It awaits `starting` just before code that may have a side effect. */
export type Work = (frame: Frame, starting: () => Promise<void> | undefined) => Promise<unknown>;

/** One try at a call. In a resumed run, a try that has failed already fails the same way at once. */
export function attempt(call: Call, pool: Pool, work: Work): Promise<CallResult> {
  if (!call.journal) return runAttempt(call, pool, work);
  if (call.journal.actedIn("attempt", null)) markActed(call);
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
  const frame = timedFrame(call, pool, journal);

  let acted = false;
  let counted = false;
  function start(): undefined {
    frame.scope.throwIfEnded();
    acted = hasEffects(ownTags);
  }
  function starting(): Promise<void> | undefined {
    frame.scope.throwIfEnded();
    frame.task.readPrivate ||= seesPrivate(call.entry);
    if ((counted = actsItself(call.entry))) journal?.countAct(1);
    // The wait for the log is not the skill's time.
    return frame.task.log?.save()?.finally(frame.scope.pause()).then(start) ?? start();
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
    // The journal stores it.
    throw frame.task.errorOf(error, skill.name);
  } finally {
    if (acted) markActed(call);
    else if (counted) journal?.countAct(-1);
    await frame.close();
  }
}

/** Asks a skill's code something between attempts, under the skill's timeout. Undefined if it has no code. */
export async function consult<T>(call: Call, pool: Pool, ask: (code: Code) => T): Promise<Awaited<T> | undefined> {
  const frame = timedFrame(call, pool);
  try {
    return await frame.scope.race(loadCode(frame).then((code) => code && ask(code)));
  } finally {
    await frame.close();
  }
}

function timedFrame(call: Call, pool: Pool, journal?: Journal): Frame {
  const { name, timeout } = call.entry.skill;
  const frame = call.from.open(call, pool, journal);
  frame.scope.endAfter(milliseconds(timeout), () => {
    const message = `${name} took longer than its timeout of ${durationText(timeout)}, and was stopped.`;
    return new SkillError("timeout", message, { skill: name, retryable: true });
  });
  return frame;
}

function noteDenial(call: Call, { code }: SkillError): void {
  if (code === "permission_denied") for (const each of outwardFrom(call)) each.denied = true;
}

/** The skill's own way to run, or one of its other sources. */
export function ownWork(call: Call, input: unknown, source?: string): Work {
  const { skill, skills } = call.entry;
  const { input: parseInput, output: parseOutput, returns = skill.output } = skill[PARTS].parsers ?? {};
  const work: Work = async (frame, starting) => {
    const inputs = parseInput ? await parseInput(input) : input;
    if (skill.steps) {
      await starting();
      return (await runPlan(planOf(skill), { frame, callable: skills, inputs, failFast: true })).answer;
    }
    const code = await loadCode(frame);
    const context = await createContext(frame, call, input);
    const logging = starting();
    if (logging) await logging;
    if (!code) return context.generate(inputs as object, { schema: returns });
    // Later rungs, keys and the trace need the input as it was before the executor touched it.
    return code("execute", source, context, parseInput ? inputs : copyJson(input));
  };
  return parseOutput ? (frame, starting) => work(frame, starting).then(parseOutput) : work;
}

async function checkOutput(skill: Skill, output: unknown): Promise<unknown> {
  const { value, issues } = await skill[PARTS].output(output, "drop");
  if (issues.length === 0) return value;
  throw badOutput(skill.name, issues);
}
