import { setMaxListeners } from "node:events";
import { amend, SkillError, summarize, toSkillError } from "../errors.js";
import { type Job, savePaused } from "../pause/paused-run.js";
import { redact } from "../redact.js";
import type { RunResult } from "../skill.js";
import { clip } from "../text.js";
import { callSkill } from "./call.js";
import { Frame } from "./frame.js";
import type { Task } from "./task.js";

const TRACED_REQUEST = 2000;

/** One run, from its first event to its last. Any failure leaves as a SkillError with the trace's id and the usage. */
export async function runTask<T>(
  task: Task,
  job: Job,
  work: (frame: Frame) => Promise<T>,
  signal: AbortSignal | undefined,
): Promise<RunResult<T>> {
  const frame = new Frame(task, callSkill, { free: task.concurrency }, task.journal);
  const { traceId, originalQuery: request, budget, clock } = task;
  const started = clock.now();
  const ended = () => ({ type: "run.end", ms: clock.now() - started, usage: budget.usage }) as const;

  if (signal) endOnAbort(frame, signal);
  task.log?.stopOnFailure(frame.scope);
  task.emit(() => ({
    type: "run.start",
    name: job.name,
    resumes: task.resumes,
    taskId: task.id,
    request: request && clip(redact(request), TRACED_REQUEST),
  }));
  try {
    const working = task.spans && job.kind === "task" ? task.spans.agent(job.name, () => work(frame)) : work(frame);
    const output = await working.finally(async () => {
      await frame.close();
      if (task.log) await task.log.close();
      if (task.question && !signal?.aborted && !task.log?.failure) throw await savePaused(task, job);
    });
    task.emit(() => ({ ...ended(), degraded: frame.degraded }));
    return { output, degraded: frame.degraded, traceId, usage: budget.usage, warnings: task.reporter.warnings };
  } catch (thrown) {
    const failure = task.log?.failure ?? (signal?.aborted && task.question ? cancelled(signal) : toSkillError(thrown));
    // An error knows only of its own step. To start the run again would repeat the others, unless its log prevents that.
    const acted = (task.acted || task.journal?.acted) && !failure.approval;
    const changes = acted ? { acted, retryable: failure === task.log?.failure } : {};
    const error = Object.assign(amend(failure, changes), { traceId, usage: budget.usage });
    if (failure.approval) error.approval = failure.approval;
    task.emit(() => ({ ...ended(), degraded: [], error: summarize(error) }));
    if (task.reporter.warnings.length > 0) error.warnings = task.reporter.warnings;
    throw error;
  }
}

function cancelled(signal: AbortSignal): SkillError {
  return new SkillError("cancelled", "The run was cancelled.", { cause: signal.reason });
}

function endOnAbort({ scope, task }: Frame, signal: AbortSignal): void {
  function cancel(): void {
    // What the cancellation breaks off has not ended, and a host may go on with it elsewhere.
    void task.log?.close();
    scope.end(cancelled(signal));
  }
  if (signal.aborted) return cancel();
  // One shutdown signal may serve thousands of runs, which Node would report as a leak.
  setMaxListeners(0, signal);
  signal.addEventListener("abort", cancel);
  scope.onEnd(() => signal.removeEventListener("abort", cancel));
}
