// What can be read back once the runs have ended.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { call, type Ended, inTurn } from "./client.js";
import type { Deployment } from "./deployment.js";
import type { Traced } from "./judge.js";
import { CALLERS } from "./workload.js";

const PAGE = 1000;

/** The status of each run's trace, and the ids of the listed traces that belong to no run. */
export async function readTraces(url: string, ended: Ended[]): Promise<{ traced: Traced[]; strays: string[] }> {
  const listed = new Map<string, string>();
  for (const caller of CALLERS) {
    for (let before = "", more = true; more;) {
      const { runs = [] } = await call(`${url}/runs?limit=${PAGE}${before}`, caller);
      for (const { traceId, status } of runs) listed.set(`${caller} ${traceId}`, status);
      [before, more] = [`&before=${runs.at(-1)?.traceId}`, runs.length === PAGE];
    }
  }
  const strays = new Set(listed.keys());
  const traced = await inTurn(ended.length, 16, async (index): Promise<Traced> => {
    const { order, traceIds } = ended[index]!;
    const [id] = traceIds;
    const trace = await call(`${url}/runs/${id}`, order.caller);
    strays.delete(`${order.caller} ${id}`);
    return { read: trace.traceId && trace.status, listed: listed.get(`${order.caller} ${id}`) };
  });
  return { traced, strays: [...strays] };
}

/** Every command that has ever changed Valkey's data. */
export async function allWrites({ redis }: Deployment): Promise<Buffer> {
  const dir = Object.entries((await redis("CONFIG", "GET", "dir")) as object)
    .flat()
    .at(-1);
  const folder = join(dir, "appendonlydir");
  return Buffer.concat(readdirSync(folder).map((file) => readFileSync(join(folder, file))));
}
