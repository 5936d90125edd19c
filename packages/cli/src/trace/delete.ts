import { deleteCallerRecords } from "@skills/core";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { counted } from "../print/layout.js";
import { printable } from "../print/terminal.js";
import { confirm } from "./confirm.js";
import { openStores } from "./find-run.js";

const KEPT =
  "Not deleted: their queued notices, the results of skills marked shared, text cached from files, and saved tests.";

export default async function deleteRecords(given: Arguments): Promise<Outcome> {
  const caller = given.value("caller");
  if (given.has("anonymous") === Boolean(caller))
    throw new UsageError(
      "Give --caller ID, or --anonymous for the runs that had no caller, such as the command line's own.",
    );
  const stores = await openStores();
  const runs = (await stores.traces.list({ caller, limit: Infinity })).length;
  const whose = `${counted(runs, "run")} of ${caller ? printable(JSON.stringify(caller)) : "no caller"}`;
  await confirm(given, `Delete the ${whose}, and their artifacts, cached results and paused runs`);
  const { deleted, unable } = await deleteCallerRecords(caller, stores);
  const lines = [`Deleted the ${whose}, from: ${deleted.join(", ")}.`, KEPT];
  if (unable.length > 0) lines.push(`These stores cannot delete by caller: ${unable.join(", ")}.`);
  return { result: { caller, runs, deleted, unable }, text: lines.join("\n"), failed: unable.length > 0 };
}
