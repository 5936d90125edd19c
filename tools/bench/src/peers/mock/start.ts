import { fork } from "node:child_process";
import { once } from "node:events";
import type { Stage } from "../stage.js";
import type { Tally } from "./server.js";

export interface Mock {
  port: number;
  /** Gives the tally since the last reset, and sets the latency from now on. */
  reset(latencyMs?: number): Promise<Tally>;
  stop(): void;
}

export async function startMock(stage: Stage): Promise<Mock> {
  const child = fork(stage.mock, { execPath: stage.node, execArgv: [], env: stage.env });
  const [port] = await once(child, "message");
  return {
    port,
    async reset(latencyMs = 0) {
      child.send(latencyMs);
      return (await once(child, "message"))[0];
    },
    stop: () => child.disconnect(),
  };
}
