import { Console } from "node:console";
import { Writable } from "node:stream";
import { vi } from "vitest";
import { main } from "../dist/main.js";
import { BIN, type Finished } from "./index.js";

const EVENTS = ["SIGINT", "SIGTERM", "uncaughtException"];
let last: Promise<unknown> = Promise.resolve();

/**
 * Runs the built command in the test's own process, at a small part of the cost of `agentSkills`. Use that one for
 * signals, standard input, stray errors and commands that race: here they take turns, as each borrows the process.
 */
export function inProcess(cwd: string, args: string[], env = {}): Promise<Finished> {
  const finished = last.then(() => borrowProcess(cwd, args, env));
  last = finished.catch(() => {});
  return finished;
}

async function borrowProcess(cwd: string, args: string[], env: object): Promise<Finished> {
  const emitter: NodeJS.EventEmitter = process;
  const before = { cwd: process.cwd(), env: { ...process.env }, argv: process.argv, console };
  const listeners = EVENTS.flatMap((event) => emitter.listeners(event));
  const printed = { stdout: "", stderr: "" };
  const streams = (["stdout", "stderr"] as const).map((name) => {
    const stream = new Writable({ write: (chunk, _, done) => ((printed[name] += chunk), done()) });
    return vi.spyOn(process, name, "get").mockReturnValue(stream as never);
  });
  try {
    process.chdir(cwd);
    Object.assign(process.env, env);
    process.argv = [process.execPath, BIN, ...args];
    globalThis.console = new Console(process.stderr);
    return { code: await main(args), ...printed };
  } finally {
    for (const stream of streams) stream.mockRestore();
    globalThis.console = before.console;
    process.argv = before.argv;
    for (const name of Object.keys(process.env)) if (!(name in before.env)) delete process.env[name];
    Object.assign(process.env, before.env);
    process.chdir(before.cwd);
    for (const event of EVENTS) {
      for (const added of emitter.listeners(event)) if (!listeners.includes(added)) emitter.off(event, added as never);
    }
  }
}
