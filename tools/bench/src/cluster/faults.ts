// Runs go through `serve` and three workers while processes are killed and providers fail. Exits with 1 on any offence.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Ended, inTurn, place } from "./client.js";
import { type Deployment, deploy } from "./deployment.js";
import { diceOf } from "./dice.js";
import { failureOf } from "./judge.js";
import { report } from "./report.js";
import { startUpstreams } from "./upstreams.js";
import { orderOf } from "./workload.js";

const { values } = parseArgs({ options: { quick: { type: "boolean" }, seed: { type: "string", default: "1" } } });
const [RUNS, KILLS, RESTARTS] = values.quick ? [600, 4, 1] : [10_000, 50, 5];
const [WORKERS, CLIENTS] = [3, 128];
/** A notice whose webhook refused it and whose worker then died is due 20 seconds later. */
const NOTICES_WITHIN = 90_000;
const SETTINGS = { cluster: { lease: "3s", worker: { concurrency: 48 } }, model: { timeout_ms: 3000 } };

const dice = diceOf(values.seed);
const upstreams = await startUpstreams(dice);
const deployment = await deploy(SETTINGS, upstreams.env);
try {
  const began = Date.now();
  await Promise.all(Array.from({ length: WORKERS }, deployment.addWorker));
  const ended = await runThroughFaults(deployment);
  const due = ended.filter((run) => run.order.sends === "notice" && run.reply && !failureOf(run));
  const deadline = Date.now() + NOTICES_WITHIN;
  while (Date.now() < deadline && !due.every(({ order }) => upstreams.notices.has(order.mark))) await sleep(250);
  if (!(await report(ended, deployment, upstreams, { workers: KILLS, valkey: RESTARTS }))) process.exitCode = 1;
  console.log(`\nSeed ${values.seed}, ${Math.round((Date.now() - began) / 1000)} s.`);
} finally {
  await deployment.remove();
  upstreams.close();
}

/** The faults are tied to the count of runs, so that a slow machine gets as many as a fast one. */
async function runThroughFaults({ url, valkey, killWorker, addWorker }: Deployment): Promise<Ended[]> {
  const spread = (name: string, count: number): Set<number> => {
    const gap = (RUNS - CLIENTS) / count;
    return new Set(Array.from({ length: count }, (_, at) => CLIENTS + Math.floor((at + dice(name, at)) * gap)));
  };
  const [kills, restarts] = [spread("kill", KILLS), spread("restart", RESTARTS)];
  let [killing, restarting] = [Promise.resolve(), Promise.resolve()];
  async function restart(index: number): Promise<void> {
    await valkey.stop();
    // Sometimes for longer than the lease.
    await sleep(dice("down", index) * 5000);
    await valkey.start();
  }
  const ended = await inTurn(RUNS, CLIENTS, (index) => {
    if (kills.has(index)) killing = killing.then(killWorker).then(addWorker);
    if (restarts.has(index)) restarting = restarting.then(() => restart(index));
    return place(url, orderOf(dice, index));
  });
  await Promise.all([killing, restarting]);
  return ended;
}
