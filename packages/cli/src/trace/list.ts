import { type Arguments, countOf } from "../arguments.js";
import type { Outcome } from "../command.js";
import { runsText } from "../print/trace-runs.js";
import { filterOf } from "./filter.js";
import { openStores, whyNone } from "./find-run.js";

export default async function list(given: Arguments): Promise<Outcome> {
  const filter = filterOf(given);
  const limit = countOf(given, "limit") ?? 20;

  const { traces } = await openStores();
  const found = await traces.list({ ...filter, limit: limit + 1 });
  const [runs, more] = [found.slice(0, limit), found.length > limit];
  return { result: { runs, more }, text: runs.length > 0 ? runsText(runs, more) : await whyNone(traces, given) };
}
