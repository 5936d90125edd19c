import type { History } from "@skills/agent";
import type { RunJob, SubmitOptions } from "@skills/agent/internal";
import { type RunResult, SkillError } from "@skills/core";
import { jsonReply, type Reply } from "../exchange.js";
import { failureOf } from "../failures.js";
import type { Runner } from "../runner.js";
import { findSkill } from "./catalogue.js";
import type { Visit } from "./options.js";
import { doneView, stoppedReply, stoppedView } from "./outcomes.js";
import { invalidRequest, readFields, readJson } from "./read-json.js";
import { streamRun } from "./stream-run.js";

const pause = (): "pause" => "pause";

export function runSkill(visit: Visit): Promise<Reply> {
  const { name } = findSkill(visit).skill;
  const input = readJson(visit);
  return perform(visit, { kind: "run", skill: name, input: input === undefined ? {} : input });
}

export function ask(visit: Visit): Promise<Reply> {
  const { request, history, scene } = readFields(visit, ["request", "history", "scene"]);
  if (typeof request !== "string") throw invalidRequest('request must be text, as in {"request": "What is new?"}.');
  // A scene of the client's own could add to the system prompt.
  if (typeof (scene ?? "") !== "string") throw invalidRequest("scene must be the name of one of the server's scenes.");
  // Generated clients send null for a field that is not set.
  const given = { history: (history ?? undefined) as History | undefined, scene: (scene ?? undefined) as string };
  return perform(visit, { kind: "ask", request }, given);
}

export async function readApproval({ api, subject, caller }: Visit): Promise<Reply> {
  return jsonReply(200, await api.runtime.pending(subject, caller));
}

export function answerApproval(visit: Visit): Promise<Reply> {
  const { approved } = readFields(visit, ["approved"]);
  if (typeof approved !== "boolean") throw invalidRequest("approved must be true or false.");
  return perform(visit, { kind: "resume", id: visit.subject }, { approved });
}

export async function readJob({ api: { runner }, subject: id, caller }: Visit): Promise<Reply> {
  if (!runner.status) throw noQueue();
  const job = await runner.status(id, caller);
  if (job.state === "done") return jsonReply(200, { id, ...doneView(job.result) });
  if (job.state === "failed") return jsonReply(200, { id, ...stoppedView(job.error) });
  return jsonReply(200, { id, status: job.state }, { "retry-after": "1" });
}

export async function cancelJob(visit: Visit): Promise<Reply> {
  const { api, subject, caller } = visit;
  if (!api.runner.cancel) throw noQueue();
  await api.runner.cancel(subject, caller);
  return readJob(visit);
}

/** Any job in any of three manners: accepted for later, streamed, or answered when it ends. */
async function perform(visit: Visit, job: RunJob, given?: SubmitOptions): Promise<Reply> {
  const { api, incoming, caller, onError, root } = visit;
  const { runner, approve = pause } = api;
  const options: SubmitOptions = { ...given, caller, approve };

  if (/(^|,)\s*respond-async\s*([,;]|$)/i.test(incoming.header("prefer") ?? "")) return submit(visit, job, options);
  if (incoming.header("idempotency-key") !== undefined) {
    // To ignore it would let a client believe that its retries are safe.
    throw invalidRequest("Idempotency-Key holds only for a job. Send Prefer: respond-async with it, or leave it out.");
  }
  if (wantsStream(incoming.header("accept"))) {
    return streamRun(visit, job.kind === "ask", (listeners) => start(runner, job, { ...options, ...listeners }));
  }
  options.signal = incoming.signal;
  try {
    return jsonReply(200, doneView(await start(runner, job, options)));
  } catch (thrown) {
    return stoppedReply(failureOf(thrown, onError, incoming.signal), root, job.kind === "ask");
  }
}

/** JSON wins a tie, because generated clients list every type that the OpenAPI document does. */
function wantsStream(accept = ""): boolean {
  const ranges = accept.toLowerCase().split(",");
  function quality(type: string): number {
    const range = ranges.find((each) => each.includes(type));
    return range === undefined ? 0 : Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1);
  }
  return quality("text/event-stream") > quality("application/json");
}

function start(runner: Runner, job: RunJob, options: SubmitOptions): Promise<RunResult> {
  if (job.kind === "run") return runner.run(job.skill, job.input, options);
  if (job.kind === "ask") return runner.ask(job.request, options);
  return runner.resume(job.id, { ...options, approved: options.approved! });
}

async function submit({ api, incoming, caller, root }: Visit, job: RunJob, options: SubmitOptions): Promise<Reply> {
  if (!api.runner.submit) throw noQueue();
  // The header's standard quotes the key, and most clients do not.
  const idempotencyKey = incoming.header("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (idempotencyKey !== undefined && !/^[ -~]{1,255}$/.test(idempotencyKey)) {
    throw invalidRequest("Idempotency-Key must be 1 to 255 ASCII characters, such as a UUID.");
  }
  // A repeat with a key must get its first job, whose approval is used up by now.
  if (job.kind === "resume" && idempotencyKey === undefined) await api.runtime.pending(job.id, caller);
  const { id } = await api.runner.submit(job, { ...options, idempotencyKey });
  const headers = { location: `${root}/jobs/${encodeURIComponent(id)}`, "preference-applied": "respond-async" };
  return jsonReply(202, { id, status: "accepted" }, headers);
}

function noQueue(): SkillError {
  const fix = "Leave out Prefer: respond-async, or give the server a cluster.";
  return new SkillError("not_supported", `This server has no queue, so it keeps no jobs. ${fix}`);
}
