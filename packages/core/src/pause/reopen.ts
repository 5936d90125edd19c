import { callerId } from "../caller.js";
import { SkillError } from "../errors.js";
import { show } from "../json.js";
import { checkOptions, type ResumeOptions } from "../run/options.js";
import type { Services } from "../run/services.js";
import { Task } from "../run/task.js";
import { withAnswer } from "./journal.js";
import { claimPaused, type Job, readPaused } from "./paused-run.js";
import { logAnswered, openLog } from "./run-log.js";

/** The task that goes on from a pause. All is checked before the approval is used up, so that a slip loses nothing. */
export async function reopen(
  services: Services,
  id: string,
  options: ResumeOptions,
  hasWork: boolean,
): Promise<{ task: Task; job: Job }> {
  const refusal = (message: string): SkillError => new SkillError("invalid_options", message);
  if (typeof options?.approved !== "boolean") {
    throw refusal(`approved is ${show(options?.approved)}, but must be true or false.`);
  }
  const owner = callerId(options.caller);
  let log = options.log && openLog(options.log, [owner, id]);
  const stored = log?.answered ? undefined : await readPaused(services, id, owner);
  const run = stored ?? log!.answered!.run;
  const { job, originalQuery, safety, limits, narrowedBy } = run;
  if (job.kind === "task" && !hasWork) throw refusal(`${job.name} began this run, so resume it through the agent.`);
  const forgotten = narrowedBy.find((name) => options[name] === undefined);
  if (forgotten) throw refusal(`This run began with its own ${forgotten}, which cannot be saved. Pass it again.`);
  const absent = run.needs.find((name) => !services.catalogue.registry.entries.has(name));
  if (absent)
    throw new SkillError("not_found", `This run needs ${absent}, which is not registered here.`, { skill: absent });
  if (options.signal?.aborted) throw new SkillError("cancelled", "The run was cancelled before it resumed.");

  const settings = {
    ...options,
    originalQuery,
    safety: options.safety ?? safety,
    pauseFor: options.pauseFor ?? run.pauseFor,
    concurrency: options.concurrency ?? run.concurrency,
    maxTokens: options.maxTokens ?? run.maxTokens,
    budget: {
      steps: options.budget?.steps ?? limits.steps,
      tokens: options.budget?.tokens ?? limits.tokens,
      depth: options.budget?.depth ?? limits.depth,
    },
    approve: options.approve ?? services.defaults.approve ?? ((): "pause" => "pause"),
  };
  checkOptions(settings);
  const paused = stored && { ...stored, journal: withAnswer(stored.journal, options.approved) };
  // The log takes the run over before the store lets it go, so that it is never in neither.
  if (log && paused) log = await logAnswered(log, paused);
  const task = new Task(services, settings, log?.progress ?? paused, log);
  if (!log?.wentOn) await claimPaused(task, id, log?.answered?.claimant);
  return { task, job };
}
