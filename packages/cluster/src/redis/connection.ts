import { setTimeout as sleep } from "node:timers/promises";
import { SkillError } from "@skills/core";
import type { Redis } from "ioredis";
import type { Settings } from "../options.js";
import { finishesWithin } from "../timing.js";
import { createClient } from "./client.js";
import { checkServer, redisFault, unavailable } from "./faults.js";

const RETRY_AFTER = 200;

/** How a worker waits for Redis: through any fault that may pass, until the signal aborts. */
export interface Patience {
  signal: AbortSignal;
  report(error: unknown): void;
}

/**
 * One connection, made on first use and again after a fault. Nothing is queued while it is down, so a command that has
 * failed is not sent later. It keeps the process alive only during a call.
 */
export class Connection {
  /** What is unsafe about the server. */
  warning: string | undefined;
  readonly #settings: Settings;
  readonly #prepare: ((redis: Redis) => Promise<unknown>) | undefined;
  #link: { redis: Redis; ready: boolean; opening: Promise<void> } | undefined;
  #calls = 0;
  #closed = false;

  /** `prepare` runs on each new socket, before any call. */
  constructor(settings: Settings, prepare?: (redis: Redis) => Promise<unknown>) {
    this.#settings = settings;
    this.#prepare = prepare;
  }

  /** A reply can be lost, and `use` then runs again, so it must be safe to repeat. Rejects only with a SkillError. */
  async call<T>(use: (redis: Redis) => Promise<T>, patience?: Patience): Promise<T> {
    const deadline = Date.now() + this.#settings.timeout;
    if (this.#calls++ === 0) this.#link?.redis.stream?.ref();
    try {
      for (;;) {
        if (this.#closed) throw new SkillError("cluster_closed", "The cluster has been closed.");
        const link = (this.#link ??= this.#open());
        try {
          if (!link.ready && !(await finishesWithin(link.opening, this.#settings.timeout)))
            throw unavailable("no answer");
          return await use(link.redis);
        } catch (thrown) {
          const error = redisFault(thrown);
          const away = error.code === "cluster_unavailable";
          // After a failover, only a new socket finds the new primary.
          if (this.#link === link && (away || !link.ready)) this.#drop();
          if (patience ? !error.retryable || patience.signal.aborted : !away || Date.now() >= deadline) throw error;
          patience?.report(error);
          await sleep(RETRY_AFTER);
        }
      }
    } finally {
      if (--this.#calls === 0) this.#link?.redis.stream?.unref();
    }
  }

  close(): void {
    this.#closed = true;
    this.#drop();
  }

  #drop(): void {
    const redis = this.#link?.redis;
    this.#link = undefined;
    if (redis?.status !== "end") redis?.disconnect();
  }

  #open(): { redis: Redis; ready: boolean; opening: Promise<void> } {
    const { redis: url, timeout } = this.#settings;
    const redis = createClient(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      enableReadyCheck: false,
      retryStrategy: null,
      connectTimeout: timeout,
      socketTimeout: timeout,
    });
    // The reason comes as an event, and the call hears only that the connection closed.
    let reason: unknown;
    redis.on("error", (error) => (reason ??= error));
    redis.on("end", () => this.#link === link && (this.#link = undefined));
    const open = async (): Promise<void> => {
      await redis.connect().catch((error) => Promise.reject(reason ?? error));
      // Such as a database that does not exist, after which the client would carry on in the first.
      if (reason) throw reason;
      this.warning = checkServer(await redis.info());
      await this.#prepare?.(redis);
      link.ready = true;
    };
    const link = { redis, ready: false, opening: open() };
    return link;
  }
}
