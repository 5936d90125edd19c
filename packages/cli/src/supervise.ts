import { buildTrace, type RunEvent, type RunOptions, type RunResult, type SafetyLevel } from "@skills/core";
import { SAFETY_LEVELS, toSkillError } from "@skills/core/tooling";
import { terminalApprover } from "./approve.js";
import { type Arguments, UsageError } from "./arguments.js";
import { createProgress } from "./print/progress.js";
import { note, paint } from "./print/terminal.js";
import { treeText } from "./print/trace-tree.js";

/** Runs work as a command should: with progress, approval and Ctrl+C, and then its steps or its fallbacks on standard error. */
export async function supervise<Result extends RunResult>(
  given: Arguments,
  showSteps: boolean,
  work: (options: RunOptions) => Promise<Result>,
): Promise<Result> {
  const safety = given.value("safety") as SafetyLevel | undefined;
  if (safety && !SAFETY_LEVELS.includes(safety)) {
    throw new UsageError(`--safety is "${safety}", but must be open, confirm or read-only.`);
  }
  const progress = createProgress();
  const approve = given.has("yes") ? () => true : terminalApprover(progress);
  const events: RunEvent[] = [];
  const stop = new AbortController();
  // The first signal lets cleanups run. A second finds no listener, and ends the process.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());

  function onEvent(event: RunEvent): void {
    progress.onEvent(event);
    events.push(event);
    if (event.type === "run.end" && showSteps && events.some(({ type }) => type === "step.start" || type === "model")) {
      note("", `${treeText(buildTrace(events), false)}\n`);
    }
  }
  // A skill's stray rejection or throw ends the run as a failure, with its cleanups, rather than as a crash.
  let stray: unknown;
  process.on("uncaughtException", (error) => stop.abort((stray ??= error)));
  const result = await work({ safety, approve, signal: stop.signal, onEvent }).catch((error: unknown) => {
    throw stray ?? error;
  });
  for (const { skill, fallback, reason } of showSteps ? [] : result.degraded) {
    note(paint("yellow", "Degraded: "), `${skill} fell back to ${fallback}: ${reason}`);
  }
  if (stray) result.warnings.push(`A skill left an error unhandled: ${toSkillError(stray).message}`);
  for (const warning of result.warnings) note(paint("yellow", "Warning: "), warning);
  return result;
}
