import { types } from "node:util";
import { messageOf, SkillError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { toJson } from "../schema/conform.js";

/** A value on its way between processes. Whatever is no primitive is a tag and its parts, so data cannot pose as a tag. */
export type Packed = unknown;

export type Notice =
  | { type: "settled"; id: number; ok: boolean; value: Packed }
  | { type: "aborted"; id: number; reason: Packed };

/** How one side sends and receives what cannot be copied: functions, getters and instances of classes. */
export interface Remotes {
  send(value: object, owner: object | undefined): Packed;
  receive(packed: unknown[]): unknown;
  /** The form in which to send back something that came from the other side. */
  sentBack?(value: object): Packed;
  /** Whether `send` takes an object that is met again inside itself. */
  keepsCycles?: boolean;
}

/** Copies data between a host and a skill's process, and keeps promises, signals and errors working across. */
export class Wire {
  readonly #tell: (notice: Notice) => void;
  readonly #remotes: Remotes;
  readonly #awaited = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
  readonly #signalIds = new WeakMap<AbortSignal, number>();
  readonly #controllers = new Map<number, AbortController>();
  readonly #unwatch: (() => void)[] = [];
  #ids = 0;

  constructor(tell: (notice: Notice) => void, remotes: Remotes) {
    this.#tell = tell;
    this.#remotes = remotes;
  }

  pack(value: unknown, owner?: object, around: readonly object[] = []): Packed {
    if (typeof value === "symbol") throw new TypeError("With isolation: worker, a symbol cannot be passed.");
    if (Object(value) !== value) return value;
    const object = value as object;
    const holdsItself = around.includes(object);
    if (holdsItself && this.#remotes.keepsCycles) return this.#remotes.send(object, owner);
    if (holdsItself || around.length > LIMITS.depth + 5) {
      throw new TypeError(`A value is nested over ${LIMITS.depth} deep, or holds itself.`);
    }
    const chain = [...around, object];
    const inner = (part: unknown): Packed => this.pack(part, object, chain);
    const back = this.#remotes.sentBack?.(object);
    if (back) return back;
    if (Array.isArray(value)) return ["list", value.map(inner)];
    if ([Object.prototype, null].includes(Object.getPrototypeOf(value))) {
      const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, { enumerable }]) => enumerable);
      return ["record", fields.map(([key, field]) => [key, inner(field.get ?? field.value), Boolean(field.get)])];
    }
    // A small Buffer is a window on a shared pool, all of which would be copied.
    if (Buffer.isBuffer(value)) return ["buffer", new Uint8Array(value)];
    if (ArrayBuffer.isView(value) || types.isArrayBuffer(value) || types.isDate(value) || types.isRegExp(value))
      return ["copy", value];
    if (types.isMap(value) || types.isSet(value)) return [types.isMap(value) ? "map" : "set", inner([...value])];
    if (value instanceof URL) return ["url", value.href];
    if (value instanceof URLSearchParams) return ["query", value.toString()];
    // By its tag, since naming the class would load all of fetch.
    if (Object(value)[Symbol.toStringTag] === "Headers") return ["headers", [...(value as Headers)]];
    if (value instanceof Error) return ["error", inner(errorFields(value)), value instanceof SkillError];
    if (value instanceof Promise) return ["promise", this.answer(++this.#ids, value)];
    if (value instanceof AbortSignal) return ["signal", this.#watch(value), value.aborted, inner(value.reason)];
    return this.#remotes.send(object, owner);
  }

  // oxlint-disable-next-line typescript/no-explicit-any -- each tag has parts of its own
  unpack(packed: Packed): any {
    if (!Array.isArray(packed)) return packed;
    const [tag, first, second, third] = packed;
    switch (tag) {
      case "list":
        return first.map((item: Packed) => this.unpack(item));
      case "record": {
        const described = first.map(([key, field, isGetter]: [string, Packed, boolean]) => {
          const value = this.unpack(field);
          return [
            key,
            { ...(isGetter ? { get: value } : { value, writable: true }), enumerable: true, configurable: true },
          ];
        });
        return Object.defineProperties({}, Object.fromEntries(described));
      }
      case "buffer":
        return Buffer.from(first);
      case "copy":
        return first;
      case "map":
        return new Map(this.unpack(first));
      case "set":
        return new Set(this.unpack(first));
      case "url":
        return new URL(first);
      case "query":
        return new URLSearchParams(first);
      case "headers":
        return new Headers(first);
      case "error": {
        const fields = this.unpack(first);
        return Object.assign(second ? new SkillError(fields.code, "") : new Error(), fields);
      }
      case "promise":
        return this.expect(first);
      case "signal":
        if (!this.#controllers.has(first)) this.#controllers.set(first, new AbortController());
        if (second) this.#controllers.get(first)!.abort(this.unpack(third));
        return this.#controllers.get(first)!.signal;
      default:
        return this.#remotes.receive(packed);
    }
  }

  /** Runs `work`, and packs what it gives or throws. */
  attempt(work: () => unknown, owner?: object): { ok: boolean; value: Packed } {
    try {
      return { ok: true, value: this.pack(work(), owner) };
    } catch (error) {
      return { ok: false, value: this.pack(error instanceof Error ? error : new Error(messageOf(error))) };
    }
  }

  hear(notice: Notice): void {
    if (notice.type === "aborted") return this.#controllers.get(notice.id)?.abort(this.unpack(notice.reason));
    this.#awaited.get(notice.id)?.[notice.ok ? "resolve" : "reject"](this.unpack(notice.value));
    this.#awaited.delete(notice.id);
  }

  /** The other side is gone, so nothing that it promised will come. */
  close(reason: Error): void {
    for (const unwatch of this.#unwatch.splice(0)) unwatch();
    for (const { reject } of this.#awaited.values()) reject(reason);
    for (const controller of this.#controllers.values()) controller.abort(reason);
  }

  /** What the other side will `answer` under this id. A promise's own id is above 0. */
  expect(id: number): Promise<unknown> {
    const promise = new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
    // Its sender may not have meant it to be awaited.
    promise.catch(() => {});
    return promise;
  }

  answer(id: number, promise: Promise<unknown>): number {
    const settle = (outcome: () => unknown): void => this.#tell({ type: "settled", id, ...this.attempt(outcome) });
    promise.then(
      (value) => settle(() => value),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
    return id;
  }

  #watch(signal: AbortSignal): number {
    if (!this.#signalIds.has(signal)) {
      const id = ++this.#ids;
      this.#signalIds.set(signal, id);
      const tell = (): void => this.#tell({ type: "aborted", id, reason: this.attempt(() => signal.reason).value });
      // A tool's signal may live as long as the host.
      signal.addEventListener("abort", tell, { once: true });
      this.#unwatch.push(() => signal.removeEventListener("abort", tell));
    }
    return this.#signalIds.get(signal)!;
  }
}

/** What says which error it is. A cause or a client's response may hold anything, so they stay behind. */
function errorFields(error: Error): Record<string, unknown> {
  const { name, message, stack } = error;
  const plain = Object.entries(error).filter(([, value]) => Object(value) !== value && typeof value !== "symbol");
  const details = error instanceof SkillError ? toJson(error.details ?? null).value : undefined;
  const status = Object(error).response?.status;
  return {
    ...(typeof status === "number" && { status }),
    ...Object.fromEntries(plain),
    name,
    message,
    stack,
    ...(details ? { details } : {}),
  };
}
