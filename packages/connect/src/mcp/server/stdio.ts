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
  const { input, output } = options.stdio ?? divertStdout();
  // The transport listens once for each answer that waits for room in the pipe.
  output.setMaxListeners(0);
  const transport = new StdioServerTransport(input, output, { maxBufferSize: LARGEST_MESSAGE });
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

/** From here on, what the program prints goes to standard error. */
function divertStdout(): Stdio {
  const { stdin, stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  const output = new Writable({ decodeStrings: false, write: (text, _, done) => void write(text, done) });
  stdout.on("error", (error) => output.destroy(error));
  return { input: stdin, output };
}
