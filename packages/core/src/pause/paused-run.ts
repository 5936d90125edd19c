import { SkillError } from "../errors.js";
import { tryParse } from "../json.js";
import { milliseconds } from "../manifest/duration.js";
import type { Duration } from "../manifest/manifest.js";
import type { BudgetLimits, Usage } from "../run/budget.js";
import type { SavedDeeds } from "../run/effects.js";
import type { RuleName } from "../run/host-rules.js";
import type { Question, SafetyLevel } from "../run/safety.js";
import type { Services } from "../run/services.js";
import type { Task } from "../run/task.js";
import { storeKey } from "../stores/store.js";
import type { SavedWork } from "./journal.js";

/** Raise it when a saved run changes form, and keep reading the old one. */
const FORMAT = 1;

/** A question that a saved run waits for. */
export interface PendingApproval extends Question {
  /** Give it to `resume`. */
  id: string;
  /** The run's trace, which it keeps when it goes on. */
  traceId: string;
  /** An ISO time. */
  expiresAt: string;
}

/** What a run was asked to do: one skill and its input, or a task and its own state. */
export interface Job {
  kind: "skill" | "task";
  name: string;
  input: unknown;
}

/** How far a run has come. */
export interface Progress {
  traceId: string;
  taskId: string;
  usage: Usage;
  readPrivate: boolean;
  deeds: SavedDeeds;
  journal: SavedWork[];
}

export interface PausedRun extends Progress {
  v: typeof FORMAT;
  approval: PendingApproval;
  job: Job;
  originalQuery?: string;
  safety: SafetyLevel;
  limits: Partial<BudgetLimits>;
  pauseFor: Duration;
  /** JSON has no Infinity, so it is saved as the largest whole number. */
  concurrency: number;
  maxTokens: number;
  /** The run's own options that narrowed it and cannot be stored, so that a resume must give them again. */
  narrowedBy: RuleName[];
  /** The skills that it called from the top, without which it cannot retrace its way. */
  needs: string[];
}

/** Saves a run that has wound down, and gives the error that it ends with. */
export async function savePaused(task: Task, job: Job): Promise<SkillError> {
  const expiry = task.clock.now() + milliseconds(task.pauseFor);
  const { traceId, question } = task;
  const approval = { id: crypto.randomUUID(), traceId, ...question!, expiresAt: new Date(expiry).toISOString() };
  const run: PausedRun = {
    v: FORMAT,
    approval,
    job,
    traceId,
    taskId: task.id,
    originalQuery: task.originalQuery,
    safety: task.safety,
    limits: task.budget.finiteLimits,
    pauseFor: task.pauseFor,
    concurrency: Math.min(task.concurrency, Number.MAX_SAFE_INTEGER),
    maxTokens: Math.min(task.maxTokens, Number.MAX_SAFE_INTEGER),
    narrowedBy: task.rules.own,
    needs: [...task.called],
    usage: task.budget.usage,
    readPrivate: task.readPrivate,
    deeds: task.effects.save(),
    journal: task.journal!.save(),
  };
  await task.services.approvals.put(
    storeKey(task.callerId, approval.id),
    JSON.stringify(run),
    expiry - task.clock.now(),
  );
  const message = `The run is paused until ${approval.skill} is approved. Resume ${approval.id} by ${approval.expiresAt}.`;
  return Object.assign(new SkillError("paused", message, { skill: approval.skill }), { approval });
}

/** A caller's own paused run. Reading it does not use it up. */
export async function readPaused(services: Services, id: string, callerId: string | undefined): Promise<PausedRun> {
  const text = await services.approvals.get(storeKey(callerId, String(id)));
  if (text === undefined) throw notWaiting(id);
  const run = tryParse(text) as PausedRun | undefined;
  if (!run) throw new SkillError("invalid_file", `The paused run ${id} is damaged. Start the run again.`);
  if (run.v !== FORMAT) {
    throw new SkillError("invalid_file", `Run ${id} has format ${run.v}, and this release reads ${FORMAT}. Upgrade.`);
  }
  if (services.clock.now() >= Date.parse(run.approval.expiresAt)) {
    throw new SkillError(
      "approval_expired",
      `Approval ${id} expired at ${run.approval.expiresAt}. Start the run again.`,
    );
  }
  return run;
}

/** Of all who try, only one gets past this; a named claimant does so as often as it needs. */
export async function claimPaused({ services, callerId }: Task, id: string, claimant?: string): Promise<void> {
  if (!(await services.approvals.take(storeKey(callerId, id), claimant))) throw notWaiting(id);
}

function notWaiting(id: string): SkillError {
  return new SkillError("not_found", `No run of this caller waits for approval ${id}. It may be answered, or expired.`);
}
