import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";

export const CHECKOUT = fileURLToPath(new URL("../../../..", import.meta.url));

export interface Run {
  stdout: string;
  seconds: number;
  /** Of the command and all its children. It moves less than the clock does on a busy machine. */
  cpuSeconds: number;
}

/** Runs a command to its end, and throws if it fails. The repo's own commands come before the checkout's. */
export function run(root: string, command: string[], input = ""): Run {
  const bins = [root, CHECKOUT].map((folder) => join(folder, "node_modules/.bin"));
  const env = { ...process.env, PATH: [...bins, process.env.PATH].join(delimiter), TURBO_TELEMETRY_DISABLED: "1" };
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync("sh", ["-c", '"$@" && times >&3', "sh", ...command], {
    cwd: root,
    env,
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stdout.slice(-3000)}${stderr.slice(-3000)}`);
  const times = [...output[3]!.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    stdout: stripVTControlCharacters(stdout),
    seconds,
    cpuSeconds: times.reduce((sum, [, m, s]) => sum + Number(m) * 60 + Number(s), 0),
  };
}

export function medians(runs: readonly Run[]): { seconds: number; cpuSeconds: number } {
  const middle = (values: number[]): number => Number(values.sort((a, b) => a - b)[values.length >> 1]!.toFixed(2));
  return { seconds: middle(runs.map((each) => each.seconds)), cpuSeconds: middle(runs.map((each) => each.cpuSeconds)) };
}
