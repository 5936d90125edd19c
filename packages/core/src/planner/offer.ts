import { type Listing, listingOf } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import { disabledBy } from "../run/disabled.js";
import type { Frame } from "../run/frame.js";
import { suitsReadOnly } from "../run/safety.js";
import type { Skill } from "../skill.js";
import type { Callable } from "../steps/check-plan.js";

/** The skills that one planner may call: the catalogue at the top of a run, and inside a skill those that it declares. */
export class Offer implements Callable<Entry> {
  /** Before any is ruled out. */
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #frame: Frame;
  readonly #narrowings: ((skill: Skill) => boolean)[] = [];

  constructor(frame: Frame) {
    this.#frame = frame;
    this.entries = frame.owner?.entry.skills ?? frame.task.services.catalogue.registry.entries;
  }

  narrow(keep: (skill: Skill) => boolean): void {
    this.#narrowings.push(keep);
  }

  get(name: string): Entry | undefined {
    const entry = this.entries.get(name);
    if (!entry || (this.#frame.task.safety === "read-only" && !suitsReadOnly(entry))) return undefined;
    return this.#narrowings.every((keep) => keep(entry.skill)) && this.#isAllowed(entry) ? entry : undefined;
  }

  keys(): string[] {
    return [...this.entries.keys()].filter((name) => this.get(name));
  }

  async visible(): Promise<{ visible: readonly Listing[]; all: readonly Listing[] }> {
    const { task, owner, scope } = this.#frame;
    const disabled = await task.rules.disabled(scope);
    const all = owner
      ? [...this.entries.values()].filter(({ skill }) => !disabledBy(disabled, skill)).map(listingOf)
      : task.services.catalogue.list(task.safety, disabled);
    const whole = !owner && this.#narrowings.length === 0 && task.rules.allowAll;
    return { all, visible: whole ? all : all.filter(({ skill }) => this.get(skill.name)) };
  }

  /** A workflow can only fail if one of its steps may not run. */
  #isAllowed(entry: Entry): boolean {
    const { steps } = entry.skill;
    return (
      this.#frame.task.rules.allow(entry) &&
      (!steps || steps.every(({ skill }) => this.#isAllowed(entry.skills.get(skill)!)))
    );
  }
}
