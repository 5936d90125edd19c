import type { CallResult } from "../context.js";
import { SkillError } from "../errors.js";
import { canonicalJson, copyJson } from "../json.js";
import type { Call } from "./frame.js";
import { hasEffects } from "./safety.js";

/** What one run has done with one skill and one input. */
interface Deed {
  /** How many such calls are running, or may have acted. */
  count: number;
  /** One failed after it may have acted. */
  unsure?: boolean;
  result?: CallResult;
  /** It sends a message, which is never wanted twice. */
  sends: boolean;
  /** A result that now stands in for any repeat. */
  standing?: CallResult;
}

/** Of two with one identity, the later holds. */
export type SavedDeeds = (Deed & { identity: string; planned: boolean; written: boolean })[];

/** A run's record of its side effects, which keeps any of them from happening twice by mistake. */
export class Effects {
  readonly #deeds = new Map<string, Deed & { running: number }>();
  /** What the plan in progress has done. A plan may repeat a step on purpose. */
  readonly #planned = new Set<string>();
  /** What the last plan that wrote has written. Until something else is written, a repeat can only be a mistake. */
  readonly #written = new Set<string>();
  readonly #changed = new Set<string>();

  constructor(saved: SavedDeeds = []) {
    for (const { identity, planned, written, ...deed } of saved) {
      this.#deeds.set(identity, { ...deed, running: 0 });
      this.#planned[planned ? "add" : "delete"](identity);
      this.#written[written ? "add" : "delete"](identity);
    }
  }

  /** A call that is still running is left out, as the run will make it again. */
  save(identities: Iterable<string> = this.#deeds.keys()): SavedDeeds {
    return Array.from(identities, (identity) => {
      const { running, ...deed } = this.#deeds.get(identity)!;
      const [planned, written] = [this.#planned.has(identity), this.#written.has(identity)];
      return { ...deed, count: deed.count - running, identity, planned, written };
    });
  }

  /** What has changed since this was last asked. */
  saveChanges(): SavedDeeds {
    const changes = this.save(this.#changed);
    this.#changed.clear();
    return changes;
  }

  async guard(call: Call, input: unknown, run: () => Promise<CallResult>): Promise<CallResult> {
    const { skill, tags } = call.entry;
    if (!hasEffects(tags)) return run();
    const identity = canonicalJson([skill.name, input]);
    if (!this.#deeds.has(identity))
      this.#deeds.set(identity, { count: 0, running: 0, sends: tags.includes("sends_message") });
    const deed = this.#deeds.get(identity)!;
    const byPlanner = call.watcher !== undefined;
    if (deed.unsure) {
      throw new SkillError(
        "already_acted",
        `${skill.name} already ran with this input and may have acted, so it was not run again.`,
      );
    }
    const standing = deed.standing ?? (byPlanner && this.#written.has(identity) ? deed.result : undefined);
    if (standing) {
      const [fallback, reason] = ["earlier_result", "It already ran with this input, so it was not run again."];
      call.from.task.emit(() => ({ type: "fallback", step: call.step, fallback, reason }));
      return { output: copyJson(standing.output), degraded: [{ skill: skill.name, fallback, reason }] };
    }

    call.occurrence = deed.count++;
    deed.running++;
    try {
      const result = await run();
      deed.result = copyJson(result);
      if (byPlanner) this.#planned.add(identity);
      if (byPlanner && tags.includes("writes_data")) this.#empty(this.#written);
      return result;
    } catch (error) {
      if (call.acted && !call.paused) deed.unsure = true;
      else if (deed.count === call.occurrence + 1) deed.count--;
      throw error;
    } finally {
      deed.running--;
      this.#changed.add(identity);
    }
  }

  /** A model often makes a call again after it has succeeded, in the same words or others. */
  endPlan(): void {
    for (const identity of this.#planned) {
      const deed = this.#deeds.get(identity)!;
      if (deed.sends) deed.standing = deed.result;
      else this.#written.add(identity);
    }
    this.#empty(this.#planned);
  }

  /** A planner that tries again after a failure often sends its whole plan again. What is done so far stays done. */
  settle(): void {
    for (const [identity, deed] of this.#deeds) {
      if (deed.standing !== deed.result) this.#changed.add(identity);
      deed.standing = deed.result;
    }
  }

  #empty(identities: Set<string>): void {
    for (const identity of identities) this.#changed.add(identity);
    identities.clear();
  }
}
