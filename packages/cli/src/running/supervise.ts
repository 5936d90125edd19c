import {
  buildTrace,
  type RunEvent,
  type RunOptions,
  type RunResult,
  type SafetyLevel,
  type SkillError,
} from "@skills/core";
import { SAFETY_LEVELS, toSkillError } from "@skills/core/internal";
import { approverFor, showQuestion } from "./approve.js";
import { type Arguments, UsageError } from "../arguments.js";
import { noteWarning } from "../print/problems.js";
import { createProgress } from "../print/progress.js";
import { note, paint } from "../print/terminal.js";
import { treeText } from "../print/trace-tree.js";

export function safetyOf(given: Arguments): SafetyLevel | undefined {
  const safety = given.value("safety") as SafetyLevel | undefined;
  if (!safety || SAFETY_LEVELS.includes(safety)) return safety;
  throw new UsageError(`--safety is "${safety}", but must be open, confirm or read-only.`);
}

/** The run in hand. The listener outlives it, so that a late stray error does not crash the command. */
let onStray: ((error: unknown) => void) | undefined;

/** Runs work as a command should: with progress, approval and Ctrl+C, and then its steps or its fallbacks on standard error. */
export async function supervise<Result extends RunResult>(
  given: Arguments,
  showSteps: boolean,
  work: (options: RunOptions, say: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  const safety = safetyOf(given);
  const progress = createProgress();
  const approve = approverFor(given, progress);
  const events: RunEvent[] = [];
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  // The first signal lets cleanups run. A second finds no listener, and ends the process.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, abort);

  function onEvent(event: RunEvent): void {
    progress.onEvent(event);
    events.push(event);
    if (event.type === "run.end" && showSteps && events.some(({ type }) => type === "step.start" || type === "model")) {
      note("", `${treeText(buildTrace(events), false)}\n`);
    }
  }
  // A skill's stray rejection or throw ends the run as a failure, with its cleanups, rather than as a crash.
  let stray: unknown;
  if (!onStray) process.on("uncaughtException", (error) => onStray!(error));
  onStray = (error) => stop.abort((stray ??= error));
  const result = await work({ safety, approve, signal: stop.signal, onEvent }, progress.say)
    .catch((error: SkillError) => {
      if (error.approval && !given.has("json")) {
        showQuestion(error.approval);
        note(`To go on: agent-skills resume ${error.approval.id} approve (or refuse)`);
      }
      for (const warning of error.warnings ?? []) noteWarning(warning);
      throw stray ?? error;
    })
    .finally(() => {
      for (const signal of ["SIGINT", "SIGTERM"]) process.off(signal, abort);
    });
  const fallbacks = result.degraded.map(
    ({ skill, fallback, reason }) => `${skill} fell back to ${fallback}: ${reason}`,
  );
  for (const line of new Set(showSteps ? [] : fallbacks)) note(paint("yellow", "Degraded: "), line);
  if (stray) result.warnings.push(`A skill left an error unhandled: ${toSkillError(stray).message}`);
  for (const warning of result.warnings) noteWarning(warning);
  return result;
}
