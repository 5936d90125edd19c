import { setMaxListeners } from "node:events";
import type { JobOptions, RunJob, SubmitOptions } from "@skills/agent/internal";
import { type Caller, newTraceId, SkillError } from "@skills/core";
import { callerId, canonicalJson, checkTraceId, isTraceId, sha256 } from "@skills/core/internal";
import type { Links } from "../links.js";
import { finishesWithin } from "../timing.js";
import { callText } from "./call.js";
import { discard, inline, pack, unpack } from "./long-values.js";
import { outcomeText, parseOutcome } from "./outcome.js";
import { acceptRun, type Address, cancelRun, issueTicket, readRun, runKey } from "./records.js";
import type { ClusterRunner } from "./types.js";
import { Waiter } from "./waiter.js";
import type { WaitingRoom } from "./waiting-room.js";

/** How long a result is kept once its caller has it. */
const DELIVERED = 60_000;

export function createRunner(links: Links, room: WaitingRoom): ClusterRunner {
  const { redis, settings } = links;
  const notStarted = (): SkillError =>
    new SkillError("cancelled", "The run was cancelled before it started.", { acted: false });
  const cancel = (address: Address) => cancelRun(links, address, inline(outcomeText({ error: notStarted() })), true);

  async function handIn(wanted: Address, job: RunJob, options: SubmitOptions, listener?: string): Promise<string> {
    const text = callText(job, options);
    const { idempotencyKey: alias, traceId, approved, history, scene } = options;
    const repeatable = alias !== undefined || traceId !== undefined;
    const digest = repeatable ? sha256(canonicalJson([job, approved, history, scene])).slice(0, 32) : "";
    const call = await pack(links, wanted, text);
    const stored = await acceptRun(links, wanted, { kind: job.kind, digest, call, listener, alias });
    if (stored?.id !== wanted.id) await discard(links, call);
    if (!stored) {
      const message = `${settings.maxQueued} runs are queued already. Try again later, or add workers.`;
      throw new SkillError("busy", message, { retryable: true, acted: false });
    }
    if (stored.digest !== digest) {
      const message = "This idempotency key or trace id was used for another job. Give each job its own.";
      throw new SkillError("idempotency_conflict", message, { acted: false });
    }
    const address = { ...wanted, id: stored.id };
    if (stored.state === "ended") return address.id;
    await issueTicket(links, address).catch(async (error: SkillError) => {
      // The ticket may have got in. A repeat with the same key settles that, and otherwise the run is withdrawn.
      if (repeatable || (await cancel(address).catch(() => {})) === "ended") throw error;
      const message = `${error.message} The run may go on: ask for the status of ${address.id} before you repeat it.`;
      throw new SkillError(error.code, message, { details: { run: address.id } });
    });
    return address.id;
  }

  async function stop(waiter: Waiter): Promise<void> {
    const heard = cancel(waiter.address).then(() => waiter.ended);
    if (await finishesWithin(heard, settings.timeout).catch(() => false)) return;
    waiter.giveUp("cancelled", "The run was cancelled, but no worker has confirmed that it stopped.");
  }

  async function wait<Result>(job: RunJob, options: JobOptions = {}): Promise<Result> {
    const { signal } = options;
    if (signal?.aborted) throw notStarted();
    const waiter = new Waiter(addressFor(options), options);
    const onAbort = (): void => void stop(waiter);
    room.enter(waiter);
    try {
      await room.inbox.open();
      await handIn(waiter.address, job, { ...options, idempotencyKey: undefined }, room.inbox.channel);
      waiter.since = Date.now();
      if (signal) setMaxListeners(0, signal);
      if (signal?.aborted) onAbort();
      else signal?.addEventListener("abort", onAbort);
      const outcome = parseOutcome(await unpack(links, await waiter.ended));
      redis.call((client) => client.pexpire(runKey(links, waiter.address), DELIVERED, "LT")).catch(() => {});
      const end: { warnings?: string[] } = "error" in outcome ? outcome.error : outcome.result;
      for (const warning of waiter.warnings) (end.warnings ??= []).push(warning);
      if ("error" in outcome) throw outcome.error;
      return outcome.result as Result;
    } finally {
      signal?.removeEventListener("abort", onAbort);
      room.leave(waiter);
    }
  }

  return {
    run: (skill, input, options) => wait({ kind: "run", skill, input }, options),
    ask: (request, options) => wait({ kind: "ask", request }, options),
    resume: (id, options) => wait({ kind: "resume", id }, options),
    submit: async (job, options = {}) => ({ id: await handIn(addressFor(options), job, options) }),
    async status(id, caller) {
      const { state, outcome } = await readRun(links, addressOf(id, caller));
      if (!state) throw unknown(id);
      // An id begins with the time that it was made.
      if (!outcome && Date.now() - parseInt(id, 36) > settings.patience)
        await issueTicket(links, addressOf(id, caller)).catch(() => {});
      if (!outcome) return { state: state as "queued" | "running" };
      const ended = parseOutcome(await unpack(links, outcome));
      return "error" in ended ? { state: "failed", ...ended } : { state: "done", ...ended };
    },
    async cancel(id, caller) {
      if (!(await cancel(addressOf(id, caller)))) throw unknown(id);
    },
    health: () => redis.call((client) => client.ping()),
  };
}

function addressFor({ traceId = newTraceId(), caller }: JobOptions): Address {
  return addressOf(checkTraceId(traceId), caller);
}

function addressOf(id: string, caller: Caller | undefined): Address {
  if (!isTraceId(id)) throw unknown(id);
  return { id, caller: callerId(caller) };
}

function unknown(id: string): SkillError {
  return new SkillError("not_found", `This caller has no run ${String(id).slice(0, 40)}. Its result may have expired.`);
}
