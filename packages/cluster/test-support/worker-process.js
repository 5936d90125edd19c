// A worker on the built package, for tests that kill or freeze it. Its skills note what they do in the file `deeds`.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime, defineSkill } from "@skills/core";
import { createCluster } from "../dist/index.js";

const [clusterOptions, workerOptions] = JSON.parse(process.argv[2]);
const note = (deed) => appendFileSync("deeds", `${deed}\n`);

/** Notes its name, and then waits until there is a file named by `gate`. */
function step(name, safety_tags) {
  return defineSkill({
    name,
    description: `The ${name} step.`,
    safety_tags,
    parameters: { gate: { default: "." }, after: { default: "" } },
    async execute({ signal }, { gate }) {
      note(name);
      while (!existsSync(gate)) await sleep(20, undefined, { signal });
      return `${name} `.repeat(name === "gather" ? 5000 : 1);
    },
  });
}

const gate = (name) => ({ $from: `inputs.${name}` });
const skills = [
  step("gather", []),
  step("think", []),
  step("send", ["sends_message"]),
  defineSkill({
    name: "report",
    description: "Gathers, thinks and sends.",
    parameters: { think: { default: "." }, send: { default: "." } },
    steps: [
      { skill: "gather" },
      { skill: "think", with: { gate: gate("think"), after: { $from: "gather" } } },
      { skill: "send", with: { gate: gate("send"), after: { $from: "think" } } },
    ],
  }),
  defineSkill({
    name: "poison",
    description: "Kills its process.",
    execute: () => sleep(100).then(() => (note("poison"), process.kill(process.pid, "SIGKILL"))),
  }),
];

const cluster = createCluster(clusterOptions);
const stop = new AbortController();
process.once("SIGTERM", () => stop.abort());
const runtime = createRuntime({ skills, stores: cluster.stores });
if (workerOptions.notices) await cluster.queue.work({ tea: () => (note("tea"), sleep(1e6)) });
await cluster.work({ runtime, signal: stop.signal, ...workerOptions });
