// Runs a second through `serve`, for one, two and four workers, when a run mostly waits. Exits with 1 under the target.
import { setTimeout as sleep } from "node:timers/promises";
import { call } from "./client.js";
import { deploy } from "./deployment.js";

/** A run takes about as long as one call to a model. */
const [LATENCY, CONCURRENCY, TARGET] = [2000, 16, 0.85];
const [WARM_UP, MEASURED] = [4000, 15_000];

const { url, addWorker, remove } = await deploy({ cluster: { worker: { concurrency: CONCURRENCY } } });
try {
  console.log(`Each run waits ${LATENCY} ms, and a worker takes ${CONCURRENCY} at once.\n`);
  console.log("| Workers | Runs a second | Of linear |\n| --- | --- | --- |");
  let [workers, single] = [0, 0];
  for (const wanted of [1, 2, 4]) {
    for (; workers < wanted; workers++) await addWorker();
    // Twice what the workers can hold, so that none waits for a run.
    const rate = await rateOf(2 * workers * CONCURRENCY);
    single ||= rate;
    const share = rate / (single * workers);
    console.log(`| ${workers} | ${rate.toFixed(1)} | ${Math.round(100 * share)}% |`);
    if (!(share >= TARGET)) process.exitCode = 1;
  }
} finally {
  await remove();
}

/** From the time that each client's runs took, since runs end in waves and a count in a window would miss by one. */
async function rateOf(clients: number): Promise<number> {
  const from = performance.now() + WARM_UP;
  async function client(_: unknown, index: number): Promise<number> {
    await sleep((index * LATENCY) / clients);
    const ends: number[] = [];
    while (performance.now() < from + MEASURED) {
      const reply = await call(`${url}/skills/wait/run`, "ann", { ms: LATENCY });
      if (reply.output !== LATENCY) throw new Error(`A run failed: ${JSON.stringify(reply)}`);
      if (performance.now() >= from) ends.push(performance.now());
    }
    return (1000 * (ends.length - 1)) / (ends.at(-1)! - ends[0]!);
  }
  return (await Promise.all(Array.from({ length: clients }, client))).reduce((sum, rate) => sum + rate);
}
