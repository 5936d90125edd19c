import { Writable } from "node:stream";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { LARGEST_MESSAGE } from "../identity.js";
import type { McpStdioOptions, Stdio } from "./options.js";
import { createService } from "./service.js";

export async function serve(options: McpStdioOptions): Promise<void> {
  const { caller, signal, onError } = options;
  // The entry point below reports the transport's errors too, and once is enough.
  const service = createService({ ...options, onError: undefined }, () => caller);
  if (signal?.aborted) return;
  const { input, output } = options.stdio ?? { input: process.stdin, output: process.stdout };
  const batches = batched(output);
  if (output === process.stdout) process.stdout.write = process.stderr.write.bind(process.stderr);
  const transport = new StdioServerTransport(input, batches, { maxBufferSize: LARGEST_MESSAGE });
  const connection = serveStdio(({ era }) => service.open(era), { transport, onerror: onError });

  const stop = (): void => void connection.close();
  signal?.addEventListener("abort", stop);
  await new Promise<void>((resolve) => {
    const tearDown = transport.onclose;
    transport.onclose = () => (tearDown?.(), resolve());
  });
  signal?.removeEventListener("abort", stop);
  await service.settled();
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
