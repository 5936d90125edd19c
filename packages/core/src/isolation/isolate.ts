import { MessageChannel, Worker } from "node:worker_threads";
import { messageOf, SkillError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Skill } from "../skill.js";
import type { Order, Request, ThreadData } from "./thread.js";
import { type Notice, Wire } from "./wire.js";

/** The host's side of one skill's thread. Nothing that the thread does makes a method here throw into the host. */
export class Isolate {
  /** Resolves when the thread is gone, for any reason. */
  readonly exited: Promise<void>;
  readonly #name: string;
  readonly #worker: Worker;
  readonly #wire: Wire;
  /** What the thread may reach, by number: an object, or a function with the object that it was found on. */
  readonly #shared: [value: object, owner: object | undefined][] = [];
  readonly #replies = new MessageChannel();
  readonly #replied = new Int32Array(new SharedArrayBuffer(4));
  #orders = 0;
  #gone: SkillError | undefined;

  constructor({ name, fallback }: Skill, module: string, threadFile: string) {
    this.#name = name;
    const replies = this.#replies.port2;
    this.#worker = new Worker(threadFile, {
      workerData: { manifest: { fallback }, module, replies, replied: this.#replied } satisfies ThreadData,
      transferList: [replies],
      // The host's own flags, such as --input-type, may not suit a worker.
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: LIMITS.threadHeapMb },
    });
    this.#wire = new Wire(this.#worker, {
      send: (value, owner) => ["ref", this.#shared.push([value, owner]) - 1, typeof value === "function"],
      receive: ([, ref]) => this.#shared[ref as number]![0],
    });
    this.#worker.on("message", (message: Notice | Request) => {
      try {
        this.#hear(message);
      } catch (error) {
        this.stop(`sent its host a message that is not the runtime's. ${messageOf(error)}`, error);
      }
    });
    this.#worker.on("error", (error) => {
      const full = Object(error).code === "ERR_WORKER_OUT_OF_MEMORY";
      this.stop(
        full ? `used over ${LIMITS.threadHeapMb} MB of memory.` : `crashed its thread. ${messageOf(error)}`,
        error,
      );
    });
    this.exited = new Promise((resolve) => {
      this.#worker.on("exit", (code) => resolve(this.stop(`ended its thread, with exit code ${code}.`)));
    });
  }

  async order(order: Order, ...args: unknown[]): Promise<unknown> {
    if (this.#gone) throw this.#gone;
    const id = -++this.#orders;
    this.#worker.postMessage({ type: "order", id, order, args: this.#wire.pack(args) } satisfies Request, []);
    return this.#wire.expect(id);
  }

  /** It does not wait: a thread inside a blocking system call ends only when that returns. */
  stop(what = "did not answer, so its thread was stopped.", cause?: unknown): void {
    const skill = this.#name;
    this.#gone ??= new SkillError("execution_failed", `${skill} ${what}`, { skill, retryable: true, cause });
    this.#wire.close(this.#gone);
    this.#replies.port1.close();
    void this.#worker.terminate();
  }

  #hear(message: Notice | Request): void {
    if (message.type !== "reach") return this.#wire.hear(message as Notice);
    const { ref, key, args } = message;
    const [value, owner] = this.#shared[ref]!;
    const reply =
      key === undefined
        ? this.#wire.attempt(() => Reflect.apply(value as () => unknown, owner, this.#wire.unpack(args)))
        : this.#wire.attempt(() => Reflect.get(value, key), value);
    this.#replies.port1.postMessage(reply, []);
    Atomics.store(this.#replied, 0, 1);
    Atomics.notify(this.#replied, 0);
  }
}
