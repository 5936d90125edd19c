import type { CallResult } from "../context.js";
import { type SkillError, summarize } from "../errors.js";
import { replayOrRun } from "../pause/replay.js";
import { listingOf } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import { type Issue, pathText } from "../schema/json-schema.js";
import { planOf } from "../steps/check-plan.js";
import { plannedSteps } from "../trace/planned-steps.js";
import { admit, checkInput } from "./admit.js";
import { withFallbacks } from "./fallback.js";
import type { Call, CallOptions, Frame } from "./frame.js";
import { hasEffects, readsOutside } from "./safety.js";

/**
 * The one path for a call, whoever makes it:
 * validate input → approve → limit → attempt (timeout, validate output, clean up) → fall back → emit events.
 */
export async function callSkill(from: Frame, entry: Entry, given: unknown, options: CallOptions): Promise<CallResult> {
  const { task, memo } = from;
  const skill = entry.skill.name;
  const { id, undeclared = "refuse", denied = false, watcher } = options;
  const step = task.nextStep();
  const call: Call = {
    id,
    entry,
    from,
    step,
    occurrence: 0,
    memo,
    tokens: 0,
    acted: false,
    denied,
    usedModel: false,
    watcher,
  };

  const started = task.clock.now();
  let input: unknown;
  const ended = () =>
    ({
      type: "step.end",
      step,
      ms: task.clock.now() - started,
      inputBytes: sizeOf(input),
      tokens: call.tokens,
      replayed: call.replayed || undefined,
    }) as const;

  announce(call, given);
  try {
    input = await checkInput(call, given, undeclared);
    const result = await replayOrRun(call, input, () =>
      task.effects.guard(call, input, async () => {
        await admit(call, input);
        return task.slots.hold(from.pool, from.scope, (pool) => withFallbacks(call, pool, input));
      }),
    );
    watcher?.done({
      listing: listingOf(entry),
      input,
      output: result.output,
      usedModel: call.usedModel,
      readsOutside: readsOutside(entry),
    });
    task.reporter.emit(
      () => ({ ...ended(), outputBytes: sizeOf(result.output) }),
      () => ({ skill, data: { output: result.output } }),
    );
    return result;
  } catch (thrown) {
    const error = task.errorOf(thrown, skill);
    task.emit(() => ({
      ...ended(),
      refused: input === undefined ? pathsIn(error) : undefined,
      error: summarize(error),
    }));
    throw error;
  }
}

function announce({ from: { task, owner }, entry, step, id }: Call, input: unknown): void {
  const { reporter } = task;
  const { name: skill, version, steps } = entry.skill;
  reporter.emit(
    () => ({
      type: "step.start",
      step,
      parent: owner?.step,
      id,
      skill,
      version,
      acts: hasEffects(entry.ownTags) || undefined,
    }),
    () => {
      const config = task.configOf(entry.skill);
      const isNews = Object.keys(config).length > 0 && reporter.recorder!.isFirstCallOf(skill);
      return { skill, data: { config: isNews ? config : undefined, input: input === undefined ? {} : input } };
    },
  );
  if (steps) reporter.record(() => ({ type: "plan", step, by: "workflow", steps: plannedSteps(planOf(entry.skill)) }));
}

function pathsIn({ details }: SkillError): string[] | undefined {
  return (details?.issues as Issue[] | undefined)?.slice(0, 20).map(({ path }) => pathText(path));
}

function sizeOf(value: unknown): number | undefined {
  return value === undefined ? undefined : Buffer.byteLength(JSON.stringify(value));
}
