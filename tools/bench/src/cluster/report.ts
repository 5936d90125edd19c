import type { Ended } from "./client.js";
import type { Deployment } from "./deployment.js";
import { allWrites, readTraces } from "./evidence.js";
import { failureOf, OFFENCES, offencesOf } from "./judge.js";
import { Tally } from "./tally.js";
import type { Upstreams } from "./upstreams.js";
import { LONG_TEXT } from "./workload.js";

/** Prints the table, and the first few runs of each offence. Gives whether there was none. */
export async function report(
  ended: Ended[],
  deployment: Deployment,
  upstreams: Upstreams,
  killed: Record<"workers" | "valkey", number>,
): Promise<boolean> {
  const { traced, strays } = await readTraces(deployment.url, ended);
  const [kinds, errors, offences] = [new Tally(), new Tally(), new Tally()];
  for (const [index, run] of ended.entries()) {
    kinds.add(run.order.kind);
    if (failureOf(run)) errors.add(`\`${failureOf(run)!.code}\``);
    for (const offence of offencesOf(run, upstreams, traced[index]!)) {
      const { mark, kind, waits } = run.order;
      const notices = upstreams.notices.get(mark)?.map(({ id, may_be_repeat }) => [id, may_be_repeat]);
      const facts = JSON.stringify({ mark, kind, waits, trace: traced[index], notices, reply: run.reply });
      if (offences.add(offence) <= 5) console.error(`${OFFENCES[offence]}: ${facts}`);
    }
  }
  for (const said of deployment.deaths) console.error(`A process ended by itself:\n${said}`);
  const [writes, heard] = [await allWrites(deployment), JSON.stringify(ended.map(({ reply }) => reply))];
  const secrets = [...deployment.secrets, ...upstreams.secrets];
  const deliveries = [...upstreams.notices.values()];
  const facts = {
    Runs: kinds,
    "Workers killed, Valkey killed": `${killed.workers}, ${killed.valkey}`,
    "Model faults": upstreams.faults.model,
    "Search faults": upstreams.faults.search,
    "Mail server faults": upstreams.faults.mail,
    "Webhook faults": upstreams.faults.webhook,
    "Ended in a result": ended.filter((run) => run.reply?.status === "done" && !failureOf(run)).length,
    "Ended in an error": errors,
    "Emails that arrived": upstreams.emails.total,
    "Notices that arrived, and their repeats": `${deliveries.length}, ${deliveries.flat().length - deliveries.length}`,
  };
  const mustBeZero = {
    ...Object.fromEntries(Object.entries(OFFENCES).map(([offence, label]) => [label, offences.of(offence)])),
    "Traces of no run": strays.length,
    "Keys in a reply or in any write to Valkey": secrets.filter((key) => heard.includes(key) || writes.includes(key))
      .length,
    "Long inputs written to Valkey": Number(writes.includes(LONG_TEXT)),
    "Processes that ended by themselves": deployment.deaths.length,
  };
  console.log("| Measure | Count |\n| --- | --- |");
  for (const [label, count] of Object.entries({ ...facts, ...mustBeZero })) console.log(`| ${label} | ${count} |`);
  return !Object.values(mustBeZero).some(Boolean);
}
