import { spawn } from "node:child_process";
import { createReadStream, createWriteStream, fstatSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import type { Stdio } from "./options.js";

const RESTARTED = "AGENT_SKILLS_PRIVATE_STDIO";
const [INPUT, OUTPUT] = [3, 4];

/**
 * Gives the client's two streams, out of reach of skills and of the programs that they start. Node cannot move a
 * descriptor, so this starts the program again with standard input empty and standard output leading to standard error.
 * In the first process it never returns: call it before anything else.
 */
export async function privateStdio(): Promise<Stdio> {
  if (process.env[RESTARTED]) {
    delete process.env[RESTARTED];
    return {
      input: isFileLike(INPUT) ? await fileInput() : new Socket({ fd: INPUT, writable: false }),
      output: isFileLike(OUTPUT) ? createWriteStream("", { fd: OUTPUT }) : new Socket({ fd: OUTPUT, readable: false }),
    };
  }
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: ["ignore", 2, 2, 0, 1],
    env: { ...process.env, [RESTARTED]: "1" },
    windowsHide: true,
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  return new Promise((_, reject) => {
    child.on("error", reject);
    child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal!]));
  });
}

function isFileLike(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isFile() || stats.isCharacterDevice();
}

/** Read as a file, a terminal would block a thread, and with it the exit. */
async function fileInput(): Promise<Stdio["input"]> {
  const { isatty, ReadStream } = await import("node:tty");
  return isatty(INPUT) ? new ReadStream(INPUT) : createReadStream("", { fd: INPUT });
}
