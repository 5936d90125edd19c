import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Approve, PendingApproval } from "@skills/core";
import { type Arguments, UsageError } from "../arguments.js";
import type { Progress } from "../print/progress.js";
import { isInteractive, isYes, note, paint } from "../print/terminal.js";

/** Undefined where nobody could answer. */
export function approverFor(given: Arguments, progress: Progress): Approve | undefined {
  if (given.has("yes") && given.has("pause")) throw new UsageError("--yes and --pause exclude each other. Give one.");
  if (given.has("yes")) return () => true;
  if (given.has("pause")) return () => "pause";
  return isInteractive() ? terminalApprover(progress) : undefined;
}

export function showQuestion({
  skill,
  version,
  input,
  safety_tags,
  reason,
}: Omit<PendingApproval, "id" | "expiresAt" | "traceId">): void {
  if (reason) note("", reason);
  note(paint("yellow", `${skill}@${version} (${safety_tags.join(", ")}) wants to run with:\n`), inputText(input));
}

/** JSON, except that a text of several lines, such as an email's body, reads as it will be sent. */
function inputText(input: unknown): string {
  const isLong = ([, value]: [string, unknown]): boolean => typeof value === "string" && value.includes("\n");
  const fields = Object.entries(Object(input));
  // The bar keeps the text's own lines from passing for fields, and the fields come last, where the eye is.
  const texts = fields
    .filter(isLong)
    .map(([key, text]) => `${JSON.stringify(key)}:\n${String(text).replace(/^/gm, "  │ ")}`);
  return [...texts, JSON.stringify(Object.fromEntries(fields.filter((field) => !isLong(field))), null, 2)].join("\n");
}

/** Asks one question at a time. */
function terminalApprover(progress: Progress): Approve {
  let queue: Promise<unknown> = Promise.resolve();

  return ({ signal, ...question }) => {
    async function ask(): Promise<boolean> {
      await discardTypedAhead();
      signal.throwIfAborted();
      showQuestion(question);
      const terminal = createInterface({ input: process.stdin, output: process.stderr });
      // While it reads, Ctrl+C goes to it rather than to the process.
      terminal.once("SIGINT", () => process.emit("SIGINT"));
      const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
      const answer = await Promise.race([terminal.question("Approve? [y/N] ", { signal }), closed]).finally(() =>
        terminal.close(),
      );
      return isYes(answer);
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
