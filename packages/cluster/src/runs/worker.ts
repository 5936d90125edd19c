import type { Agent } from "@skills/agent";
import type { SkillError } from "@skills/core";
import { checkCounts } from "@skills/core/internal";
import { consume, type Shift } from "../bull/consume.js";
import type { Ticket } from "../bull/tickets.js";
import type { Links } from "../links.js";
import { timeOf } from "../options.js";
import { finishesWithin, repeat } from "../timing.js";
import type { SharedTraces } from "../traces/store.js";
import { TRACE_WAITS, type TraceWriter } from "../traces/writer.js";
import { giveUp } from "./give-up.js";
import { createInbox } from "./inbox.js";
import { Leg } from "./leg.js";
import { sweepLongValues } from "./long-values.js";
import { outcomeText } from "./outcome.js";
import { type Obstacle, perform, type Performer } from "./perform.js";
import { declineRun, nameOf, type Opened, openRun, releaseRun, RUNS } from "./records.js";
import { Relay } from "./relay.js";
import type { WorkerOptions } from "./types.js";

/** After more crashes than this, a run never shares a worker with another such, so that one cannot doom the rest. */
const INNOCENT_CRASHES = 1;
/** The longest that a run is left for others, in multiples of the cluster's patience. */
const LONGEST = 20;
const SOON = 250;
const SWEEP_EVERY = 60_000;

export async function work(links: Links, traces: SharedTraces | undefined, options: WorkerOptions): Promise<void> {
  const { runtime, callerOf, concurrency = 16, signal, once, onRun, onProblem } = options;
  checkCounts({ concurrency: concurrency === Infinity ? NaN : concurrency });
  const drain = timeOf("drain", options.drain ?? "25s", "1d");
  // Wrong keys or a missing bucket should stop a release at its first worker. An outage should not.
  await links.bucket?.list("", 1).catch((error: SkillError) => (error.retryable ? undefined : Promise.reject(error)));
  let loading: Promise<Agent> | undefined;
  const agent = async (): Promise<Agent> =>
    options.agent ?? (loading ??= import("@skills/agent").then(({ createAgent }) => createAgent({ runtime })));
  const performer: Performer = { runtime, agent, approve: options.approve, callerOf, traces };
  const legs = new Map<string, Leg>();
  const inbox = createInbox(links, (run, type, body) => {
    if (type === "cancel") legs.get(run)?.stop("cancelled");
    if (type === "answer") legs.get(run)?.relay?.hear(JSON.parse(body));
  });
  const inHand = new Set<string>();
  let hasSuspect = false;
  let sweeping: Promise<void> | undefined;

  async function attend({ id, caller }: Ticket, turn: number, shift: Shift): Promise<number | undefined> {
    const leg = new Leg(links, { id, caller, token: crypto.randomUUID(), patience: shift });
    const name = nameOf(leg.hold);
    // Its lock ran out while Redis was away, but this worker lives and is still at it.
    if (inHand.has(name)) return SOON;
    const open = (mostCrashes: number) => openRun(links, leg.hold, { turn, channel: inbox.channel, mostCrashes });
    let suspect = false;
    inHand.add(name);
    try {
      let opened = await open(INNOCENT_CRASHES);
      if (opened.verdict === "suspect" && !hasSuspect) {
        suspect = hasSuspect = true;
        opened = await open(Number.MAX_SAFE_INTEGER);
      }
      if (opened.verdict === "ended") return undefined;
      if (opened.verdict === "overtaken" || opened.verdict === "suspect") return SOON;
      leg.relay = new Relay(links, name, opened.listener, inbox.channel);
      legs.set(name, leg);
      return (await carryOut(leg, opened, shift)) ? undefined : SOON;
    } finally {
      inHand.delete(name);
      legs.delete(name);
      if (suspect) hasSuspect = false;
    }
  }

  /** Gives whether the run has ended. */
  async function carryOut(leg: Leg, opened: Opened, shift: Shift): Promise<boolean> {
    if (shift.signal.aborted) leg.stop("leaving");
    let done = (await giveUp(links, traces, leg.hold, opened)) ?? (await perform(links, performer, leg, opened, false));
    if ("wait" in done && !leg.stopped) {
      if (await leaveForOthers(leg, done, shift)) return false;
      if (done.wait === "asked") done = await perform(links, performer, leg, opened, true);
    }
    if ("error" in done && leg.stopped && leg.stopped !== "cancelled") {
      await releaseRun(links, leg.hold);
      return false;
    }
    // So that whoever has the result can read its trace. Until then, a crash has the run done again.
    const end: { traceId?: string; warnings?: string[] } = "error" in done ? done.error : done.result;
    const stored = !traces || !end.traceId || (await storeTrace(traces.writer, end.traceId, leg));
    if (!stored && !end.warnings?.some((warning) => warning.includes(TRACE_WAITS)))
      (end.warnings ??= []).push(`${TRACE_WAITS} It is lost if this worker dies first.`);
    if (!(await leg.finish(outcomeText(done)))) return false;
    onRun?.({ id: leg.hold.id, error: "error" in done ? done.error : undefined });
    return true;
  }

  async function leaveForOthers(leg: Leg, { error, wait }: Obstacle, shift: Shift): Promise<boolean> {
    const { patience } = links.settings;
    const least = { asked: 0, coming: patience, outage: patience * LONGEST }[wait];
    if ((await declineRun(links, leg.hold, shift.worker, least, patience * LONGEST)) === 2) return false;
    shift.report(`A run was left for another worker: ${error.summary}`);
    return true;
  }

  async function chore(shift: Shift): Promise<void> {
    if (!sweeping) {
      shift.signal.addEventListener("abort", () => legs.forEach((leg) => leg.stop("leaving")));
      if (links.redis.warning && !once) shift.report(links.redis.warning);
      const sweep = () => Promise.all([sweepLongValues(links, shift.signal), traces?.sweep(shift.signal)]);
      sweeping = repeat(SWEEP_EVERY, shift.signal, () => sweep().catch(shift.report));
    }
    if (traces?.writer.fault) shift.report(`Traces wait in memory. ${traces.writer.fault.message}`);
    await inbox.open(true);
    // Not waited for: they wait for Redis without limit, and the next beat must not.
    for (const leg of legs.values()) leg.renew().catch(shift.report);
  }

  try {
    await consume(links, { queue: RUNS, concurrency, signal, once, drain, onProblem, attend, chore });
  } finally {
    inbox.close();
    await finishesWithin(Promise.allSettled([runtime.flush(), sweeping]), links.settings.timeout);
  }
}

/** Gives false while S3 is away. It waits for Redis, without which the run could not end anyway. */
async function storeTrace(writer: TraceWriter, traceId: string, leg: Leg): Promise<boolean> {
  if (await writer.stored(traceId)) return true;
  if (!writer.waitsForRedis) return false;
  await leg.renew();
  await writer.writeAll();
  return writer.stored(traceId);
}
