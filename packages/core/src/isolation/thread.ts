// What runs on an isolated skill's thread. It reaches the host's context and tools by blocking calls, so that a method
// which answers at once in the host does so here too.
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { checkExecutor } from "../create-skill.js";
import { importFresh } from "../load/import-fresh.js";
import type { Manifest } from "../manifest/manifest.js";
import { type Code, codeOf, type Use } from "./uses.js";
import { type Notice, type Packed, Wire } from "./wire.js";

export interface ThreadData {
  manifest: Pick<Manifest, "fallback">;
  /** A source file's path, or a built file's URL. */
  module: string;
  /** Where the host answers a blocking call, and the flag that it raises when it has. */
  replies: MessagePort;
  replied: Int32Array;
}

/** What the host asks of the thread. */
export type Order = "load" | "ping" | "cleanup" | Use;

/** A request of either side. The host's has an `id`, and is answered by a message; the thread's blocks. */
export type Request =
  | { type: "order"; id: number; order: Order; args: Packed }
  | { type: "reach"; ref: number; key?: string; args?: Packed };

const { manifest, module, replies, replied } = workerData as ThreadData;
const host = parentPort!;
const refs = new WeakMap<object, number>();
const cleanups: (() => unknown)[] = [];
let code: Code;

const wire: Wire = new Wire(host, {
  sentBack: (value) => refs.has(value) && ["ref", refs.get(value)],
  send(value) {
    if (typeof value === "function") {
      throw new TypeError("With isolation: worker, a function cannot be passed to a tool or returned. Pass data.");
    }
    return wire.pack(Object(value).toJSON?.() ?? { ...value });
  },
  receive([, ref, callable]) {
    const target = callable ? (...args: unknown[]) => reach({ ref: ref as number, args: wire.pack(args) }) : {};
    const remote = new Proxy(target, {
      get: (own, key) =>
        typeof key === "symbol" || key in own ? Reflect.get(own, key) : reach({ ref: ref as number, key }),
    });
    refs.set(remote, ref as number);
    return remote;
  },
});

function reach(request: { ref: number; key?: string; args?: Packed }): unknown {
  Atomics.store(replied, 0, 0);
  host.postMessage({ type: "reach", ...request }, []);
  Atomics.wait(replied, 0, 0);
  const { ok, value } = receiveMessageOnPort(replies)!.message;
  if (ok) return wire.unpack(value);
  throw wire.unpack(value);
}

// oxlint-disable-next-line typescript/no-explicit-any -- each order has arguments of its own
async function obey(order: Order, args: any[]): Promise<unknown> {
  if (order === "ping") return undefined;
  if (order === "cleanup") return void (await cleanups[args[0]]!());
  if (order === "load") {
    const exported = await (module.startsWith("file:") ? import(module) : importFresh(module));
    return void (code = codeOf(checkExecutor(exported, manifest)));
  }
  if (order === "execute") {
    const context = args[1];
    const { defer } = context;
    // The function stays here, and the host calls for it by its number when its turn comes.
    context.defer = (cleanup: () => unknown) => defer(cleanups.push(cleanup) - 1);
  }
  return Reflect.apply(code, undefined, [order, ...args]);
}

host.on("message", (message: Notice | Request) => {
  if (message.type === "order") wire.answer(message.id, obey(message.order, wire.unpack(message.args)));
  else wire.hear(message as Notice);
});
