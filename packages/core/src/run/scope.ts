import { SkillError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Clock } from "./clock.js";

/** One for all scopes that end well: making an error costs more than a whole call. */
let endedWell: SkillError | undefined;

/** The lifetime of a run or an attempt. When it ends, all that was started inside it is cancelled. */
export class Scope {
  readonly #clock: Clock;
  readonly #parent: Scope | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #detach: (() => void) | undefined;
  #ended = false;
  #reason: SkillError | undefined;
  #controller: AbortController | undefined;
  #deadline: { left: number; since: number; expire(): void; cancel(): void } | undefined;
  #pauses = 0;

  constructor(clock: Clock, parent?: Scope) {
    this.#clock = clock;
    this.#parent = parent;
    this.#detach = parent?.onEnd(() => this.end(parent.cancellation()));
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** Made on first use, because most calls never ask and an AbortController is slow to make. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      const controller = (this.#controller = new AbortController());
      this.onEnd(() => controller.abort(this.#why()));
    }
    return this.#controller.signal;
  }

  /** Calls back at once if it has already ended. Returns a function that removes the listener. */
  onEnd(listener: () => void): () => void {
    if (this.#ended) listener();
    else this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  end(reason?: SkillError): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#reason = reason;
    this.#deadline?.cancel();
    this.#detach?.();
    for (const listener of this.#listeners) listener();
    this.#listeners.clear();
  }

  throwIfEnded(): void {
    if (this.#ended) throw this.cancellation();
  }

  /** Settles as `work` does, or fails as soon as the scope ends, even if the work ignores its signal. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const detach = this.onEnd(() => reject(this.#why()));
      work.then(resolve, reject).finally(detach);
    });
  }

  async sleep(ms: number): Promise<void> {
    let cancel: (() => void) | undefined;
    await this.race(new Promise<void>((resolve) => (cancel = this.#clock.after(ms, resolve)))).finally(cancel);
  }

  endAfter(ms: number, reason: () => SkillError): void {
    const expire = (): void => this.end(reason());
    this.#deadline = { left: ms, since: this.#clock.now(), expire, cancel: this.#clock.after(ms, expire) };
  }

  /** Stops this deadline and those around it while a person decides. Returns the function that starts them again. */
  pause(): () => void {
    const resumeParent = this.#parent?.pause();
    const deadline = this.#deadline;
    if (deadline && this.#pauses++ === 0) {
      deadline.cancel();
      deadline.left -= this.#clock.now() - deadline.since;
    }
    return () => {
      resumeParent?.();
      if (deadline && --this.#pauses === 0 && !this.#ended) {
        deadline.since = this.#clock.now();
        deadline.cancel = this.#clock.after(Math.max(deadline.left, 0), deadline.expire);
      }
    };
  }

  #why(): SkillError {
    return this.#reason ?? (endedWell ??= new SkillError("cancelled", "The call that this was part of has ended."));
  }

  /** To the calls inside, an outer timeout is a cancellation: they must not retry it. */
  cancellation(): SkillError {
    const why = this.#why();
    return why.code === "cancelled" ? why : new SkillError("cancelled", `Cancelled: ${why.message}`, { cause: why });
  }
}

/** Waits for work that no skill's timeout covers, such as a cleanup or a store, but not for ever, nor past `parent`. */
export function within<T>(clock: Clock, work: Promise<T>, parent?: Scope, what = "it"): Promise<T> {
  const scope = new Scope(clock, parent);
  if (!scope.ended)
    scope.endAfter(LIMITS.sideWork, () => new SkillError("timeout", `${what} took over ${LIMITS.sideWork} ms.`));
  return scope.race(work).finally(() => scope.end());
}
