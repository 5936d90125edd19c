import { type RunFilter, SkillError, type Trace, type TraceStore } from "@skills/core";
import type { Arguments } from "../arguments.js";
import { printable } from "../print/terminal.js";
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
    if (error.code !== "not_found") throw error;
    if (caller !== undefined) throw new SkillError("not_found", await whyNone(traces, given, error.message));
    // Ids sort, so the run is the first before the next possible id.
    const [run] = await traces.list({ everyone: true, before: id === "last" ? undefined : `${id}!`, limit: 1 });
    if (!run || (id !== "last" && run.traceId !== id)) throw error;
    return traces.read(run.traceId, run.caller);
  });
}

/** What to say when no run was found. A caller who has none at all is most likely mistyped. */
export async function whyNone(traces: TraceStore, given: Arguments, otherwise = "No run matches."): Promise<string> {
  const caller = given.value("caller");
  if (caller === undefined || (await traces.list({ caller, limit: 1 })).length > 0) return otherwise;
  return printable(`The caller ${JSON.stringify(caller)} has no runs. For every caller's: agent-skills trace list`);
}
