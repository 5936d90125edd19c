// The main thread of an isolated skill's process. It runs none of the skill's code, so it can always pass messages on,
// watch the memory, and end the process when the host is gone. A thread in the host would not do: when one fills its
// heap with a single list or map, V8 ends the whole process.
import { MessageChannel, Worker } from "node:worker_threads";
import { LIMITS } from "../limits.js";
import type { Ending, Reply, Start, GuestData } from "./messages.js";

const MEMORY_CHECK_MS = 50;
const OUT_OF_MEMORY = "used more memory than an isolated skill may.";

const { file, ...start } = JSON.parse(process.argv[2]!) as Start;
const { port1: replying, port2: replies } = new MessageChannel();
const replied = new Int32Array(new SharedArrayBuffer(4));
const guest = new Worker(file, {
  workerData: { ...start, replies, replied } satisfies GuestData,
  transferList: [replies],
  execArgv: [],
});

/** A send fails only when the host is gone, and that ends the process. */
function tell(message: unknown): void {
  process.send!([message], undefined, undefined, () => {});
}

function end(what: string): void {
  tell({ type: "ended", what } satisfies Ending);
}

/** Unlike an exit, this does not wait for a thread that is inside a system call. */
function die(): void {
  process.kill(process.pid, "SIGKILL");
}

process.on("message", (message: Reply | { type: "other" }) => {
  if (message.type !== "reply") return guest.postMessage(message, []);
  replying.postMessage(message, []);
  Atomics.store(replied, 0, 1);
  Atomics.notify(replied, 0);
});
guest.on("message", tell);
guest.on("error", (error) => {
  const { code, message = String(error) } = Object(error);
  end(code === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : `crashed its process. ${message}`);
});
guest.on("exit", (code) => end(`ended its process, with exit code ${code}.`));

// Buffers and WebAssembly memory are outside the heap.
setInterval(() => process.memoryUsage.rss() > LIMITS.isolatedMemoryMb * 2 ** 20 && end(OUT_OF_MEMORY), MEMORY_CHECK_MS);
// Ctrl+C reaches the whole group, but it is for the host to say when the skill stops, after its cleanups.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
process.on("disconnect", die);
if (!process.connected) die();
