import type { CallResult } from "../context.js";
import { SkillError } from "../errors.js";
import { type Call, markActed, outwardFrom } from "../run/frame.js";
import { hasEffects } from "../run/safety.js";
import type { Journal } from "./journal.js";

/** Runs a call and records how it ended. In a resumed run, a call that has ended already ends the same way at once. */
export async function replayOrRun(call: Call, input: unknown, run: () => Promise<CallResult>): Promise<CallResult> {
  const { journal } = call.from;
  if (!journal) return run();
  const { skill, tags } = call.entry;
  if (!call.from.owner) call.from.task.called.add(skill.name);
  const label = `call ${skill.name}`;
  call.replayed = journal.holds(label, input);
  if (hasEffects(tags) && !journal.knows(label, input)) refuseIfAstray(call, journal, label);

  try {
    const { result, acted, usedModel } = await journal.once(
      label,
      input,
      async (inner) => {
        call.journal = inner;
        return { result: await run(), acted: call.acted, usedModel: call.usedModel };
      },
      call.id,
    );
    if (acted) markActed(call);
    if (usedModel) for (const each of outwardFrom(call)) each.usedModel = true;
    return result;
  } catch (error) {
    if (call.replayed && (error as SkillError).acted) markActed(call);
    throw error;
  }
}

/** Throws if a call that the run has not made before may be an earlier side effect in a new form. */
function refuseIfAstray({ id, entry: { skill }, from: { owner } }: Call, journal: Journal, label: string): void {
  if (journal.holdsAny(label, id)) {
    const message = `${skill.name} ran earlier in this run with another input, so it was not run again.`;
    throw new SkillError("already_acted", message);
  }
  // Steps keep their side effects in order, so one is passed over only if a release has changed the way. Code need not.
  const passed = (!owner || owner.entry.skill.steps) && journal.unmatchedAct();
  if (!passed) return;
  const why = `the step ${passed.place} had a side effect before the run stopped, and the steps have changed since`;
  throw new SkillError("already_acted", `${skill.name} was not run: ${why}. Check what is left to do.`);
}
