// What runs an isolated skill's code, on a worker thread of its process. It reaches the host's context and tools by
// blocking calls, so that a method which answers at once in the host does so here too.
import { Console } from "node:console";
import { Writable } from "node:stream";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { checkExecutor } from "../create-skill.js";
import { importFresh } from "../load/import-fresh.js";
import type { Order, Ordered, Request, GuestData } from "./messages.js";
import { type Code, codeOf } from "./uses.js";
import { type Notice, Wire } from "./wire.js";

const WELL_KNOWN = new Map<symbol, string>([
  [Symbol.iterator, "iterator"],
  [Symbol.asyncIterator, "asyncIterator"],
]);

const { manifest, module, replies, replied } = workerData as GuestData;
const host = parentPort!;
const refs = new WeakMap<object, number>();
const cleanups: (() => unknown)[] = [];
let code: Code;

const wire: Wire = new Wire((notice) => host.postMessage(notice, []), {
  sentBack: (value) => refs.has(value) && ["ref", refs.get(value)],
  send(value) {
    const kind = typeof value === "function" ? "function" : Object.prototype.toString.call(value).slice(8, -1);
    if (typeof Object(value).toJSON === "function") return wire.pack(Object(value).toJSON());
    // A built-in, such as a Blob or a stream, keeps its contents where a copy of its fields would miss them.
    if (kind === "Object") return wire.pack({ ...value });
    throw new TypeError(`With isolation: worker, a ${kind} cannot be passed to a tool or returned. Pass data.`);
  },
  receive([, number, callable]) {
    const ref = number as number;
    const target = callable ? (...args: unknown[]) => ask({ type: "reach", ref, args: wire.pack(args) }) : {};
    const remote = new Proxy(target, {
      get(own, key) {
        if (typeof key === "string") return key in own ? Reflect.get(own, key) : ask({ type: "reach", ref, key });
        const name = WELL_KNOWN.get(key);
        return name ? ask({ type: "reach", ref, key: name, wellKnown: true }) : Reflect.get(own, key);
      },
    });
    refs.set(remote, ref);
    return remote;
  },
});

// A worker's own streams write later, so its last lines would be lost when it is stopped.
for (const stream of ["stdout", "stderr"] as const) {
  process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
    ask({ type: "print", stream, chunk });
    const done = rest.at(-1);
    if (typeof done === "function") process.nextTick(done);
    return true;
  };
}

// The host may have sent its console elsewhere, as the command line does to keep its result clean.
globalThis.console = new Console({ stdout: hostConsole("log"), stderr: hostConsole("error") });

function hostConsole(level: "log" | "error"): Writable {
  return new Writable({
    write(chunk, _, done) {
      ask({ type: "log", level, text: String(chunk).replace(/\n$/, "") });
      done();
    },
  });
}

function ask(request: Request): unknown {
  Atomics.store(replied, 0, 0);
  host.postMessage(request, []);
  while (Atomics.load(replied, 0) === 0) Atomics.wait(replied, 0, 0);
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

host.on("message", (message: Notice | Ordered) => {
  if (message.type === "order") wire.answer(message.id, obey(message.order, wire.unpack(message.args)));
  else wire.hear(message);
});
