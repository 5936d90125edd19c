import type { Listening } from "@skills/server";
import { note } from "../print/terminal.js";

/** The first SIGINT or SIGTERM drains the server, a second cancels what is left, and a third ends the process. */
export function untilStopped(server: Listening): Promise<{ cancelled: number }> {
  return new Promise((resolve) => {
    let first: number | undefined;
    function onSignal(): void {
      if (first === undefined) {
        first = performance.now();
        note("Finishing the requests in hand. Press Ctrl+C again to cancel them.");
        resolve(server.close());
        // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on by npm.
      } else if (performance.now() - first > 200) {
        process.off("SIGINT", onSignal).off("SIGTERM", onSignal);
        server.close({ drainMs: 0 }).then(resolve, () => {});
      }
    }
    process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  });
}
