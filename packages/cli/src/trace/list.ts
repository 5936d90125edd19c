import { RUN_STATUSES, type RunFilter } from "@skills/core";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { runsText } from "../print/trace-runs.js";
import { openStores, whose } from "./find-run.js";
import { periodOf } from "./period.js";

export default async function list(given: Arguments): Promise<Outcome> {
  const status = given.value("status")?.toLowerCase() as RunFilter["status"];
  if (status !== undefined && !RUN_STATUSES.includes(status))
    throw new UsageError(`--status is "${status}", but must be one of ${RUN_STATUSES.join(", ")}.`);
  const limit = Number(given.value("limit") ?? 20);
  if (!Number.isInteger(limit) || limit < 1)
    throw new UsageError(`--limit is "${given.value("limit")}", but must be a whole number above 0.`);
  const [skill, pinned] =
    given
      .value("skill")
      ?.replace(/^[^@]+/, (name) => name.replaceAll("-", "_"))
      .split("@") ?? [];
  const version = (given.value("version") ?? pinned)?.replace(/^v/i, "");

  const { traces } = await openStores();
  const found = await traces.list({ ...whose(given), ...periodOf(given), skill, version, status, limit: limit + 1 });
  const [runs, more] = [found.slice(0, limit), found.length > limit];
  return { result: { runs, more }, text: runsText(runs, more) };
}
