import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { SkillError } from "@skills/core";
import { type Extracted, unreadable } from "./fault.js";
import { stopIfAborted } from "./pace.js";
import type { Job } from "./worker.js";

const MAX_HEAP_MB = 1024;
/** WebAssembly memory never shrinks, so an idle thread is ended. */
const IDLE_MS = 5000;
const UNBUNDLE =
  "Install @skills/files and keep it out of any bundle: --external:@skills/files for esbuild, serverExternalPackages for Next.js.";

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Parses one file at a time on another thread, where one that hangs or fills the heap costs only itself. */
export function parseInWorker(job: Job, signal: AbortSignal | undefined): Promise<Extracted> {
  const result = queue.then(() => run(job, signal));
  queue = result.catch(() => undefined);
  return result;
}

async function run(job: Job, signal: AbortSignal | undefined): Promise<Extracted> {
  stopIfAborted(signal);
  clearTimeout(idle);
  const stopped = new AbortController();
  const abort = () => stopped.abort();
  const deadline = setTimeout(abort, job.limits.timeout);
  signal?.addEventListener("abort", abort);
  try {
    worker ??= start();
    worker.postMessage(job, []);
    const [result] = await once(worker, "message", { signal: stopped.signal });
    idle = setTimeout(stop, IDLE_MS).unref();
    return result;
  } catch (error) {
    stop();
    stopIfAborted(signal);
    return faultOf(error, job);
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener("abort", abort);
    worker?.unref();
  }
}

/** Throws an error that is not the file's fault, such as a broken install, so that it is never cached. */
function faultOf(error: unknown, { limits }: Job): Extracted {
  const { name, code } = Object(error);
  if (name === "AbortError") {
    const reason = `Reading it took over ${limits.timeout} ms. Split it, or raise the files option timeout.`;
    return { code: "timeout", reason };
  }
  if (code === "ERR_WORKER_OUT_OF_MEMORY") {
    return { code: "file_too_large", reason: `Reading it takes over ${MAX_HEAP_MB} MB of memory. Split it.` };
  }
  if (name === "RuntimeError") return unreadable("It crashed the PDF reader. Save it again.");
  // A bundler leaves worker.js behind, and in CommonJS it empties import.meta too.
  if (["MODULE_NOT_FOUND", "ERR_MODULE_NOT_FOUND", "ERR_INVALID_URL"].includes(code)) {
    throw new SkillError("missing_dependency", `The reader of PDF and Office files did not load. ${UNBUNDLE}`, {
      cause: error,
    });
  }
  throw error;
}

function start(): Worker {
  // The host's own flags, such as --input-type, may not suit a worker.
  const options = { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } };
  const started = new Worker(new URL("./worker.js", import.meta.url), options);
  // A parser may fail again after it has answered, and that must not end the host.
  return started.on("error", () => worker === started && stop());
}

function stop(): void {
  void worker?.terminate();
  worker = undefined;
}
