import type { CallResult } from "../context.js";
import { summarize } from "../errors.js";
import { replayOrRun } from "../pause/replay.js";
import { listingOf } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import { admit, checkInput } from "./admit.js";
import { withFallbacks } from "./fallback.js";
import type { Call, CallOptions, Frame } from "./frame.js";
import { readsOutside } from "./safety.js";

/**
 * The one path for a call, whoever makes it:
 * validate input → approve → limit → attempt (timeout, validate output, clean up) → fall back → emit events.
 */
export async function callSkill(from: Frame, entry: Entry, given: unknown, options: CallOptions): Promise<CallResult> {
  const { task, owner, memo } = from;
  const { name: skill, version } = entry.skill;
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

  task.emit(() => ({ type: "step.start", step, parent: owner?.step, id, skill, version }));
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
    task.emit(() => ({ ...ended(), outputBytes: sizeOf(result.output) }));
    return result;
  } catch (thrown) {
    const error = task.errorOf(thrown, skill);
    task.emit(() => ({ ...ended(), error: summarize(error) }));
    throw error;
  }
}

function sizeOf(value: unknown): number | undefined {
  return value === undefined ? undefined : Buffer.byteLength(JSON.stringify(value));
}
