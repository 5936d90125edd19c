import { finished } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LineTransport } from "./line-transport.js";
import type { McpStdioOptions } from "./options.js";
import { createService } from "./service.js";

/** How long the last answers may take once the input has closed, as it does at once after a shell's pipe. */
const GRACE = 1000;

export async function serve(options: McpStdioOptions): Promise<void> {
  const { caller, signal, onError } = options;
  // The entry point below reports the transport's errors too, and once is enough.
  const service = createService({ ...options, onError: undefined }, () => caller);
  if (signal?.aborted) return;
  const { input, output } = options.stdio ?? { input: process.stdin, output: process.stdout };
  const transport = new LineTransport({ input, output });
  if (output === process.stdout) process.stdout.write = process.stderr.write.bind(process.stderr);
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
  await service.settled();
  await briefly(transport.drained());
}

function briefly(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, GRACE);
    const done = (): void => (clearTimeout(timer), resolve());
    work.then(done, done);
  });
}
