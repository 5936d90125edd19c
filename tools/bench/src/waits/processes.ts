// Runs the built command as a user would, and times it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { treeCpuMs } from "../peers/measure-mcp.js";
import { median, rounded } from "../peers/report.js";
import { CHECKOUT } from "../workspace/measure.js";

export const BIN = join(CHECKOUT, "packages/cli/bin/agent-skills.js");

/** `env` is all that a process inherits, so that no key or proxy of the machine's reaches it. */
export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Wait {
  ms: number;
  /** Of the process and its children. */
  cpuMs: number;
}

/** Runs Node to its end, and throws if it fails. */
export async function finish(place: Place, args: string[]): Promise<Wait & { stdout: string }> {
  const began = performance.now();
  const child = spawn("bash", ["-c", '"$@" && times >&3', "bash", process.execPath, ...args], {
    ...place,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const streams = child.stdio.slice(1).map((stream) => text(stream as NodeJS.ReadableStream));
  const [[code], stdout, stderr, times] = await Promise.all([once(child, "close"), ...streams]);
  const ms = performance.now() - began;
  if (code !== 0) throw new Error(`${args.join(" ")} failed:\n${stdout!.slice(-2000)}${stderr!.slice(-2000)}`);
  const children = [...times!.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  const cpuMs = children.reduce((sum, [, m, s]) => sum + (Number(m) * 60 + Number(s)) * 1000, 0);
  return { ms, cpuMs, stdout: stdout! };
}

/** Starts Node for the length of `work`, which gets the time at which it was started. */
export async function whileRunning<T>(
  place: Place,
  args: string[],
  work: (child: ChildProcess, began: number) => Promise<T>,
): Promise<T> {
  const began = performance.now();
  const child = spawn(process.execPath, args, place);
  const closed = once(child, "close");
  try {
    return await work(child, began);
  } finally {
    child.kill();
    await closed;
  }
}

/** The address that a server prints when it is ready. */
export function addressOf(server: ChildProcess): Promise<URL> {
  let printed = "";
  return new Promise((resolve, reject) => {
    server.stderr!.on("data", (part) => {
      const address = /(http:\S+)\n/.exec((printed += part))?.[1];
      if (address) resolve(new URL(address));
    });
    server.on("close", () => reject(new Error(printed)));
  });
}

export function sinceStart(server: ChildProcess, began: number): Wait {
  return { ms: performance.now() - began, cpuMs: treeCpuMs(server.pid!) };
}

/** The mean of one call to a server, over `count` in a row. */
export async function timeCalls(server: ChildProcess, count: number, call: () => Promise<unknown>): Promise<Wait> {
  const [cpuBefore, began] = [treeCpuMs(server.pid!), performance.now()];
  for (let left = count; left > 0; left--) await call();
  return { ms: (performance.now() - began) / count, cpuMs: (treeCpuMs(server.pid!) - cpuBefore) / count };
}

/** The medians, as a table's cell. One round more comes first and is not counted, since it fills the caches. */
export async function cellOf(rounds: number, measure: () => Promise<Wait>): Promise<string> {
  await measure();
  const waits: Wait[] = [];
  while (waits.length < rounds) waits.push(await measure());
  return cellText({ ms: median(waits.map(({ ms }) => ms)), cpuMs: median(waits.map(({ cpuMs }) => cpuMs)) });
}

export function cellText({ ms, cpuMs }: Wait): string {
  return `${rounded(ms)} (${rounded(cpuMs)})`;
}
