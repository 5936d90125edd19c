import { finished, PassThrough, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { LARGEST_MESSAGE } from "../identity.js";
import type { McpStdioOptions, Stdio } from "./options.js";
import { createService } from "./service.js";

/** How long the last answers may take once the input has closed, as it does at once after a shell's pipe. */
const GRACE = 1000;

export async function serve(options: McpStdioOptions): Promise<void> {
  const { caller, signal, onError } = options;
  // The entry point below reports the transport's errors too, and once is enough.
  const service = createService({ ...options, onError: undefined }, () => caller);
  if (signal?.aborted) return;
  const { input, output } = options.stdio ?? { input: process.stdin, output: process.stdout };
  const batches = batched(output);
  if (output === process.stdout) process.stdout.write = process.stderr.write.bind(process.stderr);
  const requests = new PassThrough();
  const transport = new StdioServerTransport(input.pipe(requests, { end: false }), batches, {
    maxBufferSize: LARGEST_MESSAGE,
  });
  const connection = serveStdio(({ era }) => service.open(era), { transport, onerror: onError });

  const stop = (): void => void connection.close();
  signal?.addEventListener("abort", stop);
  finished(input, { writable: false }, async () => {
    await nextTurn();
    await briefly(service.settled());
    await nextTurn();
    stop();
  });
  await new Promise<void>((resolve) => {
    const tearDown = transport.onclose;
    transport.onclose = () => (tearDown?.(), resolve());
  });
  signal?.removeEventListener("abort", stop);
  input.unpipe(requests);
  await service.settled();
  await briefly(new Promise((resolve) => batches.end(resolve)));
}

function briefly(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, GRACE);
    const done = (): void => (clearTimeout(timer), resolve());
    work.then(done, done);
  });
}

/** Answers that come while one is being written go out together, since a write costs as much as a small call. */
function batched(output: Stdio["output"]): Writable {
  // It is bound now, since standard output is about to be diverted.
  const write = output.write.bind(output);
  const batches = new Writable({
    decodeStrings: false,
    writev: (parts, done) => void write(parts.map(({ chunk }) => chunk).join(""), done),
  });
  output.on("error", (error) => batches.destroy(error));
  // The transport listens once for each answer that waits for room in the pipe.
  return batches.setMaxListeners(0);
}
