import { type ChildProcess, fork } from "node:child_process";
import { messageOf, SkillError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Skill } from "../skill.js";
import type { Ending, Order, Ordered, Reply, Request, Start } from "./messages.js";
import { type Notice, Wire } from "./wire.js";

/** The host's side of one skill's process. Nothing that the skill does makes a method here throw into the host. */
export class Isolate {
  /** Resolves when the process is gone, for any reason. */
  readonly exited: Promise<void>;
  readonly #name: string;
  readonly #child: ChildProcess;
  readonly #wire: Wire;
  /** What the skill may reach, by number: an object, or a function with the object that it was found on. */
  readonly #shared: [value: object, owner: object | undefined][] = [];
  #orders = 0;
  #gone: SkillError | undefined;

  constructor({ name, fallback }: Skill, module: string, file: string) {
    this.#name = name;
    this.#child = fork(file, [JSON.stringify({ file, manifest: { fallback }, module } satisfies Start)], {
      // The host's own flags, such as --input-type, may not suit it.
      execArgv: [`--max-old-space-size=${LIMITS.isolatedHeapMb}`],
      serialization: "advanced",
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
    this.#wire = new Wire((notice) => this.#send(notice), {
      send: (value, owner) => ["ref", this.#shared.push([value, owner]) - 1, typeof value === "function"],
      receive: ([, ref]) => this.#shared[ref as number]![0],
      keepsCycles: true,
    });
    this.#child.on("message", (sent) => {
      try {
        if (!this.#gone) this.#hear((sent as [Notice | Request | Ending])[0]);
      } catch (error) {
        this.stop(`sent its host a message that is not the runtime's. ${messageOf(error)}`, error);
      }
    });
    this.exited = new Promise((resolve) => {
      this.#child.on("error", (error) => resolve(this.stop(`got no process to run in. ${error.message}`, error)));
      this.#child.on("exit", (code, signal) => {
        const how = signal ?? `exit code ${code}`;
        resolve(this.stop(`crashed its process (${how}). It may have used more memory than an isolated skill may.`));
      });
    });
  }

  async order(order: Order, ...args: unknown[]): Promise<unknown> {
    if (this.#gone) throw this.#gone;
    const id = -++this.#orders;
    this.#send({ type: "order", id, order, args: this.#wire.pack(args) });
    return this.#wire.expect(id);
  }

  stop(what = "did not answer, so its process was stopped.", cause?: unknown): void {
    const skill = this.#name;
    this.#gone ??= new SkillError("execution_failed", `${skill} ${what}`, { skill, retryable: true, cause });
    this.#wire.close(this.#gone);
    if (this.#child.pid !== undefined) this.#child.kill("SIGKILL");
  }

  /** A send fails only when the process is gone, and its own events report that. */
  #send(message: Ordered | Reply | Notice): void {
    if (this.#child.connected) this.#child.send(message, () => {});
  }

  #hear(message: Notice | Request | Ending): void {
    if (message.type === "ended") return this.stop(message.what);
    if (message.type === "settled" || message.type === "aborted") return this.#wire.hear(message);
    this.#send({ type: "reply", ...this.#serve(message) });
  }

  #serve(request: Request): Omit<Reply, "type"> {
    if (request.type === "print") return this.#wire.attempt(() => process[request.stream].write(request.chunk));
    if (request.type === "log") return this.#wire.attempt(() => console[request.level](request.text));
    const { ref, key, wellKnown, args } = request;
    const [value, owner] = this.#shared[ref]!;
    return key === undefined
      ? this.#wire.attempt(() => Reflect.apply(value as () => unknown, owner, this.#wire.unpack(args)))
      : this.#wire.attempt(() => Reflect.get(value, wellKnown ? Reflect.get(Symbol, key) : key), value);
  }
}
