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
  /** A result from before a failure, which now stands in for any repeat. */
  standing?: CallResult;
}

export type SavedDeeds = [identity: string, deed: Deed][];

/** A run's record of its side effects, which keeps any of them from happening twice by mistake. */
export class Effects {
  readonly #deeds: Map<string, Deed>;

  constructor(saved?: SavedDeeds) {
    this.#deeds = new Map(saved);
  }

  save(): SavedDeeds {
    return [...this.#deeds];
  }

  async guard(call: Call, input: unknown, run: () => Promise<CallResult>): Promise<CallResult> {
    const { skill, tags } = call.entry;
    if (!hasEffects(tags)) return run();
    const identity = canonicalJson([skill.name, input]);
    const deed = this.#deeds.get(identity) ?? this.#deeds.set(identity, { count: 0 }).get(identity)!;
    if (deed.unsure) {
      throw new SkillError(
        "already_acted",
        `${skill.name} already ran with this input and may have acted, so it was not run again.`,
      );
    }
    if (deed.standing) {
      const [fallback, reason] = ["earlier_result", "It already ran with this input, so it was not run again."];
      call.from.task.emit(() => ({ type: "fallback", step: call.step, fallback, reason }));
      return { output: copyJson(deed.standing.output), degraded: [{ skill: skill.name, fallback, reason }] };
    }

    call.occurrence = deed.count++;
    try {
      const result = await run();
      deed.result = copyJson(result);
      return result;
    } catch (error) {
      if (call.acted && !call.paused) deed.unsure = true;
      else if (deed.count === call.occurrence + 1) deed.count--;
      throw error;
    }
  }

  /** A planner that tries again after a failure often sends its whole plan again. What is done so far stays done. */
  settle(): void {
    for (const deed of this.#deeds.values()) deed.standing = deed.result;
  }
}
