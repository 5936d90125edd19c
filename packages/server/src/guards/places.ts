import { SkillError } from "@skills/core";

/** Counts the requests in hand. None waits for a place, so an overloaded server holds no queue. */
export class Places {
  readonly #most: number;
  readonly #mostEach: number;
  readonly #held = new Map<string, number>();
  #taken = 0;

  constructor(most = 256, mostEach = Math.ceil(most / 4)) {
    this.#most = most;
    this.#mostEach = mostEach;
  }

  /** Anonymous clients cannot be told apart, so only the total holds for them. */
  take(caller: string | undefined): void {
    const held = caller === undefined ? 0 : (this.#held.get(caller) ?? 0);
    if (held >= this.#mostEach) throw full("This caller", this.#mostEach);
    if (this.#taken >= this.#most) throw full("The server", this.#most);
    this.#taken++;
    if (caller !== undefined) this.#held.set(caller, held + 1);
  }

  release(caller: string | undefined): void {
    this.#taken--;
    if (caller === undefined) return;
    const held = this.#held.get(caller)! - 1;
    if (held > 0) this.#held.set(caller, held);
    else this.#held.delete(caller);
  }
}

function full(who: string, most: number): SkillError {
  const message = `${who} is at the limit of requests in hand at once, which is ${most}. Try again shortly.`;
  return new SkillError("too_many_requests", message, { retryable: true, acted: false });
}
