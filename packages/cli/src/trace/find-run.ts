import type { RunFilter, SkillError, Trace, TraceStore } from "@skills/core";
import type { Arguments } from "../arguments.js";
import { readSettings } from "../settings/settings.js";
import { openState } from "../project/state.js";

export async function openStores(): Promise<ReturnType<typeof openState>> {
  return openState(await readSettings());
}

/** Whoever can run this command can read the stores, so it sees every caller unless it names one. */
export function whose(given: Arguments): Pick<RunFilter, "caller" | "everyone"> {
  return { caller: given.value("caller"), everyone: true };
}

/** A run by its id, whoever it was for. `last` is the command line's own last run, if it has made any. */
export async function findRun(traces: TraceStore, given: Arguments, id = given.words[0] ?? "last"): Promise<Trace> {
  const caller = given.value("caller");
  return traces.read(id, caller).catch(async (error: SkillError) => {
    if (error.code !== "not_found" || caller !== undefined) throw error;
    // Ids sort, so the run is the first before the next possible id.
    const [run] = await traces.list({ everyone: true, before: id === "last" ? undefined : `${id}!`, limit: 1 });
    if (!run || (id !== "last" && run.traceId !== id)) throw error;
    return traces.read(run.traceId, run.caller);
  });
}
