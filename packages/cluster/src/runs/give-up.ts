import { SkillError } from "@skills/core";
import type { Links } from "../links.js";
import type { SharedTraces } from "../traces/store.js";
import { unpack } from "./long-values.js";
import { readCall } from "./perform.js";
import type { Address, Opened } from "./records.js";

/** A run ends in an error once this many of its workers have died. */
const FATAL_CRASHES = 4;

/** The end of a run that must not go on, if this is one. No runtime sees it, so its trace is closed here. */
export async function giveUp(
  links: Links,
  traces: SharedTraces | undefined,
  { id, caller }: Address,
  opened: Opened,
): Promise<{ error: SkillError } | undefined> {
  const error = reasonOf(opened);
  if (!error) return undefined;
  try {
    const { job } = await readCall(links, opened);
    // A resumed run keeps the trace that it paused in. With nothing in its log, it is still paused.
    const latest = opened.entries.at(-1);
    const logged = latest ? JSON.parse(await unpack(links, latest)) : {};
    const { traceId = job.kind === "resume" ? undefined : id, usage = { steps: 0, tokens: 0, models: {} } } = logged;
    error.traceId = traceId;
    if (traceId && traces) {
      const name =
        job.kind === "resume" ? (await traces.store.read(traceId, caller)).name : (Object(job).skill ?? "ask");
      const [stamp, { code, summary, retryable }] = [{ traceId, caller, at: Date.now() }, error];
      traces.store.record({ ...stamp, type: "run.start", name, taskId: logged.taskId ?? traceId, resumes: "crash" });
      traces.store.record({
        ...stamp,
        type: "run.end",
        ms: 0,
        usage,
        degraded: [],
        error: { code, summary, retryable },
      });
    }
  } catch {
    // The run ends all the same, with an unfinished trace.
  }
  return { error };
}

function reasonOf({ verdict, crashes, entries }: Opened): SkillError | undefined {
  // Every side effect is logged before it begins.
  const acted = entries.length > 0;
  const refusal = (code: string, why: string): SkillError =>
    new SkillError(code, acted ? `${why} Steps with side effects may have run.` : why, { acted });
  if (verdict === "cancelled") return refusal("cancelled", "The run was cancelled.");
  if (crashes < FATAL_CRASHES) return undefined;
  const causes = "It may run out of memory, end the process, or block it for longer than the lease.";
  return refusal("worker_died", `${crashes} workers died during this run, so it was given up. ${causes}`);
}
