// Runs us beside the peers against a mock model on loopback, and prints Markdown tables:
// pnpm --filter @skills/bench run peers [--suites cpu,start] [--peers ai,http] [--rounds 3] [--ms 2000] [--stage FOLDER]
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, homedir, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { program } from "../../../repo/programs.js";
import type { Entrant } from "./entrants.js";
import type { Figures, Rig } from "./measure.js";
import { startMock } from "./mock/start.js";
import { type Results, suiteTable, targetTable } from "./report.js";
import { prepareStage } from "./stage.js";
import { type Suite, SUITES } from "./suites.js";

const { values } = parseArgs({
  options: {
    suites: { type: "string" },
    peers: { type: "string" },
    rounds: { type: "string", default: "3" },
    ms: { type: "string", default: "2000" },
    stage: { type: "string", default: join(homedir(), ".cache/agent-skills-bench") },
  },
});
const [rounds, ms] = [count("rounds"), count("ms")];
const everyone = Object.values(SUITES).flatMap(({ entrants }) => entrants);
const peers = chosen("peers", [...new Set(everyone.flatMap(({ peer }) => peer ?? []))]);
const suites = chosen("suites", Object.keys(SUITES)).map((name) => ({
  ...SUITES[name]!,
  entrants: SUITES[name]!.entrants.filter(({ peer }) => !peer || peers.includes(peer)),
}));

const node = program("nodejs=24", "node");
const stage = prepareStage(resolve(values.stage), node, [...new Set(suites.flatMap(({ entrants }) => entrants))]);
const mock = await startMock(stage);
try {
  const all: Results[] = [];
  for (const suite of suites) {
    all.push(await runSuite(suite, { stage, mock, ms }));
    console.log(suiteTable(all.at(-1)!));
  }
  console.log(targetTable(all));
  const version = execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[2]!.toFixed(1)}`;
  console.log(`Medians and ranges, with --rounds ${rounds} --ms ${ms}. Node ${version}, ${machine}.`);
} finally {
  mock.stop();
}

/** The entrants take turns, so that a busy machine slows all alike. */
async function runSuite(suite: Suite, rig: Rig): Promise<Results> {
  const taken = new Map<Entrant, Figures[]>(suite.entrants.map((entrant) => [entrant, []]));
  for (let round = 0; round < (suite.rounds?.(rounds) ?? rounds); round++) {
    for (const [entrant, figures] of taken) figures.push(await suite.measure(rig, entrant));
  }
  return { suite, rounds: taken };
}

function chosen(option: "suites" | "peers", known: string[]): string[] {
  const names = values[option]?.split(",") ?? known;
  return names.every((name) => known.includes(name)) ? names : refuse(`--${option} takes some of ${known.join(",")}.`);
}

function count(option: "rounds" | "ms"): number {
  return /^[1-9]\d*$/.test(values[option])
    ? Number(values[option])
    : refuse(`--${option} takes a whole number above 0.`);
}

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}
