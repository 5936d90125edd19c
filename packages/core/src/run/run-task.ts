import { setMaxListeners } from "node:events";
import { amend, SkillError, summarize, toSkillError } from "../errors.js";
import { redact } from "../redact.js";
import type { RunResult } from "../skill.js";
import { clip } from "../text.js";
import { callSkill } from "./call.js";
import { Frame } from "./frame.js";
import type { RunOptions } from "./options.js";
import { type Services, Task } from "./task.js";

const TRACED_REQUEST = 2000;

/** One run, from its first event to its last. Any failure leaves as a SkillError with the trace's id and the usage. */
export async function runTask<T>(
  services: Services,
  name: string,
  options: RunOptions,
  work: (frame: Frame) => Promise<T>,
): Promise<RunResult<T>> {
  const task = new Task(services, options);
  const frame = new Frame(task, callSkill, { free: task.concurrency });
  const { traceId, originalQuery: request, budget, clock } = task;
  const started = clock.now();
  const ended = () => ({ type: "run.end", ms: clock.now() - started, usage: budget.usage }) as const;

  if (options.signal) endOnAbort(frame, options.signal);
  task.emit(() => ({
    type: "run.start",
    name,
    taskId: task.id,
    request: request && clip(redact(request), TRACED_REQUEST),
  }));
  try {
    const output = await work(frame).finally(() => frame.close());
    task.emit(() => ({ ...ended(), degraded: frame.degraded }));
    return { output, degraded: frame.degraded, traceId, usage: budget.usage, warnings: task.warnings };
  } catch (thrown) {
    const error = Object.assign(amend(toSkillError(thrown), {}), { traceId, usage: budget.usage });
    task.emit(() => ({ ...ended(), degraded: [], error: summarize(error) }));
    throw error;
  }
}

function endOnAbort({ scope }: Frame, signal: AbortSignal): void {
  const cancel = (): void => scope.end(new SkillError("cancelled", "The run was cancelled.", { cause: signal.reason }));
  if (signal.aborted) return cancel();
  // One shutdown signal may serve thousands of runs, which Node would report as a leak.
  setMaxListeners(0, signal);
  signal.addEventListener("abort", cancel);
  scope.onEnd(() => signal.removeEventListener("abort", cancel));
}
