import { createInterface } from "node:readline/promises";
import { SkillError } from "@skills/core";
import type { Arguments } from "../arguments.js";
import { isInteractive, isYes } from "../print/terminal.js";

/** Throws unless `--yes` was given, or the person at the terminal agrees. */
export async function confirm(given: Arguments, deed: string): Promise<void> {
  if (given.has("yes")) return;
  if (!isInteractive()) throw new SkillError("approval_refused", `Nothing was changed. ${deed}? Add --yes to agree.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const ended = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(`${deed}? [y/N] `).catch(() => ""), ended]);
  terminal.close();
  if (!isYes(answer)) throw new SkillError("approval_refused", "Nothing was changed.");
}
