import type { Agent } from "@skills/agent";
import { checkCounts, SkillError } from "@skills/core";
import { consume, type Shift } from "../bull/consume.js";
import type { Ticket } from "../bull/tickets.js";
import type { Links } from "../links.js";
import { timeOf } from "../options.js";
import { finishesWithin, repeat } from "../timing.js";
import type { SharedTraces } from "../traces/store.js";
import { failureText } from "./call.js";
import { createInbox } from "./inbox.js";
import { Leg } from "./leg.js";
import { sweepLongValues } from "./long-values.js";
import { type Obstacle, perform, type Performed, type Performer } from "./perform.js";
import { declineRun, nameOf, type Opened, openRun, releaseRun, RUNS } from "./records.js";
import { Relay } from "./relay.js";
import type { WorkerOptions } from "./types.js";

/** A run ends in an error once this many of its workers have died. */
const FATAL_CRASHES = 4;
/** After more crashes than this, a run never shares a worker with another such, so that one cannot doom the rest. */
const INNOCENT_CRASHES = 1;
/** The longest that a run is left for others, in multiples of the cluster's patience. */
const LONGEST = 20;
const SOON = 250;
const TRACE_WAIT = 3000;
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
  const performer: Performer = { runtime, agent, approve: options.approve, callerOf };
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
    let done = refusalOf(opened, leg.hold.id) ?? (await perform(links, performer, leg, opened, false));
    if ("wait" in done && !leg.stopped) {
      if (await leaveForOthers(leg, done, shift)) return false;
      if (done.wait === "asked") done = await perform(links, performer, leg, opened, true);
    }
    if ("error" in done && leg.stopped && leg.stopped !== "cancelled") {
      await releaseRun(links, leg.hold);
      return false;
    }
    // So that whoever has the result can read its trace. A slow S3 holds the result up only so long.
    const traced = "error" in done ? done.error.traceId : done.result.traceId;
    const stored = !traces || !traced || (await finishesWithin(traces.writer.stored(traced), TRACE_WAIT));
    if (!stored && "result" in done)
      done.result.warnings.push("S3 is slow, so this run's trace still waits in memory.");
    if (!(await leg.finish("error" in done ? failureText(done.error) : JSON.stringify(done)))) return false;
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
    for (const leg of legs.values()) leg.check().catch(shift.report);
  }

  try {
    await consume(links, { queue: RUNS, concurrency, signal, once, drain, onProblem, attend, chore });
  } finally {
    inbox.close();
    await finishesWithin(Promise.allSettled([runtime.flush(), sweeping]), links.settings.timeout);
  }
}

function refusalOf({ verdict, crashes, kind }: Opened, id: string): Performed | undefined {
  // A resumed run keeps the trace that it paused in, whose id is not known here.
  const traceId = kind === "resume" ? undefined : id;
  const refusal = (code: string, why: string): Performed => ({
    error: Object.assign(new SkillError(code, `${why} Steps with side effects may have run.`), { traceId }),
  });
  if (verdict === "cancelled") return refusal("cancelled", "The run was cancelled.");
  if (crashes < FATAL_CRASHES) return undefined;
  const causes = "It may run out of memory, end the process, or block it for longer than the lease.";
  return refusal("worker_died", `${crashes} workers died during this run, so it was given up. ${causes}`);
}
