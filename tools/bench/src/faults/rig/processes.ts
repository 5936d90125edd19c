import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

const CHILD = fileURLToPath(new URL("child.js", import.meta.url));
const CLI = fileURLToPath(new URL("../../../../../packages/cli/bin/agent-skills.js", import.meta.url));
const REPORTS = 3;

interface ChildOptions {
  flags?: string[];
  timeout?: number;
  /** Hears how many reports have come. */
  onReport?: (count: number, kill: () => void) => void;
}

/** Calls a module's export in a new process, and gives what it reported. `ended` is 0 only if it returned. */
export async function inChild<Report>(
  module: string,
  name: string,
  args: unknown[],
  { flags = [], timeout = 120_000, onReport }: ChildOptions = {},
): Promise<{ reports: Report[]; ended: number | string; log: string }> {
  const child = spawn(process.execPath, [...flags, CHILD, module, name, JSON.stringify(args)], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
    timeout,
    killSignal: "SIGKILL",
  });
  const reports: Report[] = [];
  let log = "";
  child.stderr!.on("data", (chunk) => (log = (log + chunk).slice(-2000)));
  createInterface(child.stdio[REPORTS] as Readable).on("line", (line) => {
    reports.push(JSON.parse(line));
    onReport?.(reports.length, () => child.kill("SIGKILL"));
  });
  const [code, signal] = await once(child, "close");
  return { reports, ended: signal ?? code, log };
}

/** In a child: tells the parent at once, so that a kill cannot take it back. */
export function report(value: unknown): void {
  writeSync(REPORTS, `${JSON.stringify(value)}\n`);
}

export function cli(
  args: string[],
  cwd: string,
  env: Record<string, string> = {},
): Promise<{ failed: boolean; stdout: string; stderr: string }> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 120_000 };
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr }),
    );
  });
}
