import type { JobOptions } from "@skills/agent/internal";
import { SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import type { Address } from "./records.js";
import type { Answer, Asked, News } from "./relay.js";

/** One call that waits for its run, with the callbacks that the worker cannot have. */
export class Waiter {
  readonly address: Address;
  /** The outcome as it is stored. */
  readonly ended: Promise<string>;
  readonly warnings = new Set<string>();
  /** When the run was accepted. */
  since = Infinity;
  /** When its ticket was last made sure of. */
  ticketed = 0;
  end!: (outcome: string) => void;
  #reject!: (error: SkillError) => void;
  readonly #options: JobOptions;
  readonly #answers = new Map<string, Promise<Answer>>();
  #asking: AbortController | undefined;

  constructor(address: Address, options: JobOptions) {
    this.address = address;
    this.#options = options;
    this.ended = new Promise((resolve, reject) => ([this.end, this.#reject] = [resolve, reject]));
    // Handled from the start, since it can fail while the run is still being handed in.
    this.ended.catch(() => {}).finally(() => this.#asking?.abort());
  }

  /** Stops waiting, whatever becomes of the run. `details.run` is the id for `status`. */
  giveUp(code: string, message: string): void {
    const { id } = this.address;
    this.#reject(new SkillError(code, message, { details: { run: id } }));
  }

  hear(news: News[]): void {
    for (const each of news) void this.#tell(each);
  }

  /** The run's end may come in the same read, so a failure is noted with no promise in between. */
  async #tell(news: News): Promise<void> {
    const { onText, onEvent } = this.#options;
    try {
      await (typeof news === "string" ? onText?.(news) : onEvent?.(news));
    } catch (error) {
      this.warnings.add(`An event listener failed: ${messageOf(error)}`);
    }
  }

  /** A worker repeats its question until it hears the answer, and the approver is asked once. */
  answer({ id, question }: Asked): Promise<Answer> {
    const { approve, caller } = this.#options;
    const ask = async (): Promise<Answer> => {
      const answer = await approve!({ ...question, caller, signal: (this.#asking ??= new AbortController()).signal });
      return { approved: answer === "pause" ? answer : answer === true };
    };
    if (!this.#answers.has(id))
      this.#answers.set(
        id,
        ask().catch((error) => ({ failure: messageOf(error) })),
      );
    return this.#answers.get(id)!;
  }
}
