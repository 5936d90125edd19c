import type { Agent } from "@skills/agent";
import type { JobOptions, RunJob } from "@skills/agent/internal";
import {
  type Approve,
  type Caller,
  type ResumeOptions,
  type RunEvent,
  type RunResult,
  type Runtime,
  SkillError,
} from "@skills/core";
import { callerId, toSkillError, tryParse } from "@skills/core/internal";
import { FORMAT, unreadable } from "../bull/tickets.js";
import type { Links } from "../links.js";
import type { SharedTraces } from "../traces/store.js";
import type { Call } from "./call.js";
import type { Leg } from "./leg.js";
import { unpack } from "./long-values.js";
import type { Opened } from "./records.js";
import type { News } from "./relay.js";

export interface Performer {
  runtime: Runtime;
  agent(): Promise<Agent>;
  approve?: Approve;
  callerOf?: (id: string) => Caller | Promise<Caller>;
  traces?: SharedTraces;
}

/**
 * Why another worker might do better. The run is left for one until all have been `asked`, or for the cluster's
 * patience in case one is `coming`, or for the longest that any run is left, through an `outage`.
 */
export interface Obstacle {
  error: SkillError;
  wait: "asked" | "coming" | "outage";
}

export type Performed = { result: RunResult } | { error: SkillError } | Obstacle;

/** Makes the call that a run stands for. `regardless` of a disabled skill, the runtime itself refuses, or falls back. */
export async function perform(
  links: Links,
  by: Performer,
  leg: Leg,
  opened: Opened,
  regardless: boolean,
): Promise<Performed> {
  let begun = false;
  try {
    const { job, options, wants } = await readCall(links, opened);
    const caller = await lookUp(by, leg.hold.caller);
    const skill = await disabledSkillOf(by.runtime, job, caller);
    if (skill && !regardless) {
      const message = `${skill}, or a skill that it calls, is disabled on this worker.`;
      return { error: new SkillError("disabled", message, { acted: false }), wait: "asked" };
    }
    // The runner must not hear of an end that is only this leg's.
    const tell = (news: News): void => void ((leg.stopped ?? "cancelled") === "cancelled" && leg.relay!.tell(news));
    function onEvent(event: RunEvent): void {
      // Nor may it stand in the trace, where it could come after the true one.
      if (event.type === "run.end" && leg.stopped === "overtaken") void by.traces?.writer.drop({ id: event.traceId });
      if (wants.events) tell(event);
    }
    const approve: Approve = (!opened.listener && by.approve) || ((request) => leg.relay!.ask(request));
    const all: JobOptions = {
      ...options,
      caller,
      traceId: leg.hold.id,
      signal: leg.signal,
      log: await leg.log(opened.entries),
      onEvent,
      onText: wants.text ? tell : undefined,
      approve: wants.questions ? approve : undefined,
    };
    begun = true;
    if (job.kind === "run") return { result: await by.runtime.run(job.skill, job.input, all) };
    const agent = await by.agent();
    return {
      result: await (job.kind === "ask" ? agent.ask(job.request, all) : agent.resume(job.id, all as ResumeOptions)),
    };
  } catch (thrown) {
    const error = toSkillError(thrown);
    // A failure that names a skill is that skill's outcome, which the log would only give again.
    if (error.code === "log_failed" || (error.code === "cluster_unavailable" && !error.skill))
      return { error, wait: "outage" };
    if (error.traceId) return { error };
    // From `resume`, `not_found` names a skill that this worker lacks, or else means that the approval is gone.
    const lacking = error.code === "not_found" && (!begun || error.skill !== undefined);
    const unfit = lacking || ["invalid_file", "storage_error"].includes(error.code) || (!begun && error.retryable);
    return unfit ? { error, wait: "coming" } : { error };
  }
}

export async function readCall(links: Links, { format, call }: Opened): Promise<Call> {
  const read = Object(format === FORMAT && tryParse(await unpack(links, call)));
  if (["run", "ask", "resume"].includes(read.job?.kind) && read.wants) return read;
  throw new SkillError("invalid_file", unreadable("The run", format));
}

async function lookUp({ callerOf }: Performer, id: string | undefined): Promise<Caller | undefined> {
  if (id === undefined || !callerOf) return id;
  const caller = await callerOf(id);
  if (callerId(caller) === id) return caller;
  throw new SkillError("invalid_options", "The worker's callerOf must give a caller with the id that it was given.");
}

/** The skill that the job would call next, if it is disabled. It throws if this worker lacks the skill of a `run`. */
async function disabledSkillOf(runtime: Runtime, job: RunJob, caller: Caller | undefined): Promise<string | undefined> {
  if (job.kind === "ask") return undefined;
  if (job.kind === "run") return (await runtime.isDisabled(job.skill)) ? job.skill : undefined;
  try {
    const { skill } = await runtime.pending(job.id, caller);
    return (await runtime.isDisabled(skill)) ? skill : undefined;
  } catch {
    // `resume` meets the same fault, unless the run has moved from its store to the log.
    return undefined;
  }
}
