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

export interface SavedDeeds {
  deeds: [identity: string, deed: Deed][];
  planned: string[];
  written: string[];
}

/** A run's record of its side effects, which keeps any of them from happening twice by mistake. */
export class Effects {
  readonly #deeds: Map<string, Deed>;
  /** What the plan in progress has done. A plan may repeat a step on purpose. */
  readonly #planned: Set<string>;
  /** What the last plan that wrote has written. Until something else is written, a repeat can only be a mistake. */
  readonly #written: Set<string>;

  constructor(saved?: SavedDeeds) {
    this.#deeds = new Map(saved?.deeds);
    this.#planned = new Set(saved?.planned);
    this.#written = new Set(saved?.written);
  }

  save(): SavedDeeds {
    return { deeds: [...this.#deeds], planned: [...this.#planned], written: [...this.#written] };
  }

  async guard(call: Call, input: unknown, run: () => Promise<CallResult>): Promise<CallResult> {
    const { skill, tags } = call.entry;
    if (!hasEffects(tags)) return run();
    const identity = canonicalJson([skill.name, input]);
    if (!this.#deeds.has(identity)) this.#deeds.set(identity, { count: 0, sends: tags.includes("sends_message") });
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
    try {
      const result = await run();
      deed.result = copyJson(result);
      if (byPlanner) this.#planned.add(identity);
      if (byPlanner && tags.includes("writes_data")) this.#written.clear();
      return result;
    } catch (error) {
      if (call.acted && !call.paused) deed.unsure = true;
      else if (deed.count === call.occurrence + 1) deed.count--;
      throw error;
    }
  }

  /** A model often makes a call again after it has succeeded, in the same words or others. */
  endPlan(): void {
    for (const identity of this.#planned) {
      const deed = this.#deeds.get(identity)!;
      if (deed.sends) deed.standing = deed.result;
      else this.#written.add(identity);
    }
    this.#planned.clear();
  }

  /** A planner that tries again after a failure often sends its whole plan again. What is done so far stays done. */
  settle(): void {
    for (const deed of this.#deeds.values()) deed.standing = deed.result;
  }
}
