import { SkillError } from "../errors.js";
import type { Model } from "../model.js";
import { listingOf } from "../registry/catalogue.js";
import { type Frame, outwardFrom } from "../run/frame.js";
import { meter } from "../run/meter.js";
import { partsOf, substitute } from "../steps/references.js";
import type { Tool } from "../tool.js";
import type { EventBody } from "../trace/events.js";
import { Offer } from "./offer.js";
import { Plans } from "./plans.js";
import type { Workbench } from "./workbench.js";

/** A tool as made for one frame. */
export function createTool(frame: Frame, tool: Tool): unknown {
  return tool.create({
    skill: frame.owner?.entry.skill.name ?? "agent",
    version: frame.owner?.entry.skill.version,
    caller: frame.task.caller,
    get signal() {
      return frame.scope.signal;
    },
    defer: (cleanup) => frame.defer(cleanup),
    workbench() {
      const agents = [...outwardFrom(frame.owner)].filter(({ entry }) => entry.tools.has("agent"));
      frame.task.budget.checkDepth(agents.length);
      return createWorkbench(frame.fork());
    },
  });
}

export function createWorkbench(frame: Frame): Workbench {
  const { task, owner } = frame;
  const { catalogue } = task.services;
  const offer = new Offer(frame);
  const plans = new Plans(frame, offer);
  return {
    run: task,
    get signal() {
      return frame.scope.signal;
    },
    visible: () => offer.visible(),
    narrow: (keep) => offer.narrow(keep),
    find(name) {
      const entry = offer.get(name);
      return entry && listingOf(entry);
    },
    model: async (fallback, topic) =>
      meter(frame, (await createTool(frame, catalogue.findTool("model", fallback)!)) as Model, () => topic),
    runPlan: (plan, options) => plans.run(plan, options),
    restore: (id, entry) => plans.restore(id, entry),
    knows: (id) => plans.knows(id),
    async recall($from) {
      const [id] = partsOf({ $from });
      const output = await frame.recall(id);
      const part = substitute({ $from }, () => output);
      if (part === undefined) throw new SkillError("not_found", `The output of ${id} has nothing at ${$from}.`);
      return part;
    },
    repair(reason) {
      plans.end({ failed: true });
      frame.repair(reason);
    },
    warn: (what, error) => task.warn(what, error),
    emit: (event) => task.emit(() => ({ ...event, step: owner?.step }) as EventBody),
    record(type, data) {
      if (!task.reporter.recorder?.keepsPayloads) return;
      task.reporter.record(
        () => ({ type, step: owner?.step }),
        () => ({ skill: owner?.entry.skill.name, data }),
      );
    },
  };
}
