import type { Scope } from "./scope.js";

/** Slots that calls may take. A running call has a pool of one: the slot that it holds, to lend. */
export interface Pool {
  free: number;
  parent?: Pool;
}

/**
 * Limits how many steps of a task run at once. A nested call borrows the slot of a call that is waiting for it,
 * so however deep the nesting, the innermost call can always run.
 */
export class Slots {
  readonly #waiting = new Set<{ pool: Pool; grant(lender: Pool): void }>();

  /** Runs `work` once a slot is free in `pool` or one around it. */
  async hold<T>(pool: Pool, scope: Scope, work: (own: Pool) => Promise<T>): Promise<T> {
    const lender = take(pool) ?? (await this.#wait(pool, scope));
    try {
      return await work({ free: 1, parent: pool });
    } finally {
      lender.free++;
      this.#wake();
    }
  }

  #wait(pool: Pool, scope: Scope): Promise<Pool> {
    return new Promise<Pool>((resolve, reject) => {
      const waiter = { pool, grant: (lender: Pool) => (detach(), resolve(lender)) };
      this.#waiting.add(waiter);
      const detach = scope.onEnd(() => {
        this.#waiting.delete(waiter);
        reject(scope.cancellation());
      });
    });
  }

  #wake(): void {
    for (const waiter of this.#waiting) {
      const lender = take(waiter.pool);
      if (!lender) continue;
      this.#waiting.delete(waiter);
      return waiter.grant(lender);
    }
  }
}

function take(pool: Pool | undefined): Pool | undefined {
  if (!pool) return undefined;
  if (pool.free === 0) return take(pool.parent);
  pool.free--;
  return pool;
}
