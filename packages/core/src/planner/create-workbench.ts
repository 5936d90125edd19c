import { SkillError } from "../errors.js";
import type { Plan } from "../manifest/manifest.js";
import type { Model } from "../model.js";
import { type Listing, listingOf } from "../registry/catalogue.js";
import { type Frame, outwardFrom } from "../run/frame.js";
import type { MemoEntry } from "../run/memo.js";
import { meter } from "../run/meter.js";
import type { Task } from "../run/task.js";
import type { Skill } from "../skill.js";
import { partsOf, substitute } from "../steps/references.js";
import type { PlanResult } from "../steps/run-plan.js";
import type { Tool } from "../tool.js";
import type { EventBody } from "../trace/events.js";
import type { Evidence } from "../trace/recorder.js";
import { Offer } from "./offer.js";
import { Plans } from "./plans.js";
import type { PlanOptions, Workbench } from "./workbench.js";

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
  return new FrameWorkbench(frame);
}

/** A class, because an object literal with a getter is slow to make and large, and each request holds one. */
class FrameWorkbench implements Workbench {
  readonly run: Task;
  readonly #frame: Frame;
  readonly #offer: Offer;
  readonly #plans: Plans;

  constructor(frame: Frame) {
    this.run = frame.task;
    this.#frame = frame;
    this.#offer = new Offer(frame);
    this.#plans = new Plans(frame, this.#offer);
  }

  get signal(): AbortSignal {
    return this.#frame.scope.signal;
  }

  visible(): ReturnType<Workbench["visible"]> {
    return this.#offer.visible();
  }

  narrow(keep: (skill: Skill) => boolean): void {
    this.#offer.narrow(keep);
  }

  find(name: string): Listing | undefined {
    const entry = this.#offer.get(name);
    return entry && listingOf(entry);
  }

  async model(fallback: () => Model, topic: string): Promise<Model> {
    const model = await createTool(this.#frame, this.run.services.catalogue.findTool("model", fallback)!);
    return meter(this.#frame, model as Model, () => topic);
  }

  runPlan(plan: Plan, options: PlanOptions): Promise<PlanResult> {
    return this.#plans.run(plan, options);
  }

  restore(id: string, entry: MemoEntry): void {
    this.#plans.restore(id, entry);
  }

  knows(id: string): boolean {
    return this.#plans.knows(id);
  }

  async recall($from: string): Promise<unknown> {
    const [id] = partsOf({ $from });
    const output = await this.#frame.recall(id);
    const part = substitute({ $from }, () => output);
    if (part === undefined) throw new SkillError("not_found", `The output of ${id} has nothing at ${$from}.`);
    return part;
  }

  repair(reason: string): void {
    this.#plans.end({ failed: true });
    this.#frame.repair(reason);
  }

  warn(what: string, error: unknown): void {
    this.run.warn(what, error);
  }

  emit(event: EventBody): void {
    this.run.emit(() => ({ ...event, step: this.#frame.owner?.step }) as EventBody);
  }

  record(type: "ask" | "answer", data: Evidence["data"]): void {
    const { reporter } = this.run;
    const { owner } = this.#frame;
    if (!reporter.recorder?.keepsPayloads) return;
    reporter.record(
      () => ({ type, step: owner?.step }),
      () => ({ skill: owner?.entry.skill.name, data }),
    );
  }
}
