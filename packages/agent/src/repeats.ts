import { SkillError } from "@skills/core";

/** How often the same call may run and fail, when a retry could help. */
const MOST_TRIES = 3;

/** Notices a model that goes round in circles. A call is known by its name and arguments. */
export class Repeats {
  readonly #failures = new Map<string, { count: number; reason: string; retryable: boolean }>();
  readonly #succeeded = new Set<string>();
  /** The calls that succeeded in the model's last reply, and in this one. */
  #before = new Set<string>();
  #now = new Set<string>();

  nextTurn(): void {
    [this.#before, this.#now] = [this.#now, new Set()];
  }

  /** Throws `repeated_call` if this call has failed, and there is no reason to think that it would not again. */
  refuseIfHopeless(call: string, name: string): void {
    const failure = this.#failures.get(call);
    if (!failure || (failure.retryable && failure.count < MOST_TRIES)) return;
    throw new SkillError("repeated_call", `The model repeated a call to ${name} that had failed: ${failure.reason}`);
  }

  /** Whether the model's last reply made this very call, and it succeeded. */
  justDone(call: string): boolean {
    return this.#before.has(call);
  }

  succeeded(call: string): void {
    this.#now.add(call);
    // Something new has happened, so what failed before may work now.
    if (!this.#succeeded.has(call)) this.#failures.clear();
    this.#succeeded.add(call);
  }

  failed(call: string, reason: string, retryable: boolean): void {
    this.#failures.set(call, { count: (this.#failures.get(call)?.count ?? 0) + 1, reason, retryable });
  }
}
