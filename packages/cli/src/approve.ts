import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Approve } from "@skills/core";
import type { Progress } from "./print/progress.js";
import { note, paint } from "./print/terminal.js";

/** Asks at the terminal, one question at a time. Undefined where nobody could answer. */
export function terminalApprover(progress: Progress): Approve | undefined {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined;
  let queue: Promise<unknown> = Promise.resolve();

  return ({ skill, version, input, safety_tags, signal }) => {
    async function ask(): Promise<boolean> {
      await discardTypedAhead();
      signal.throwIfAborted();
      note(
        paint("yellow", `${skill}@${version} (${safety_tags.join(", ")}) wants to run with:\n`),
        JSON.stringify(input, null, 2),
      );
      const terminal = createInterface({ input: process.stdin, output: process.stderr });
      // While it reads, Ctrl+C goes to it rather than to the process.
      terminal.once("SIGINT", () => process.emit("SIGINT"));
      const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
      const answer = await Promise.race([terminal.question("Approve? [y/N] ", { signal }), closed]).finally(() =>
        terminal.close(),
      );
      return /^(y|yes|是)$/i.test(answer.trim());
    }
    const answer = queue.then(() => progress.suspend(ask));
    queue = answer.catch(() => {});
    return answer;
  };
}

/** A "y" that was typed before the question was shown is no answer to it. */
async function discardTypedAhead(): Promise<void> {
  // Raw mode also releases a line that has not been ended.
  process.stdin.setRawMode(true).resume();
  await sleep(100);
  process.stdin.setRawMode(false).pause();
}
