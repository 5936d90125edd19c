import type { RunFilter } from "@skills/core";
import { RUN_STATUSES } from "@skills/core/internal";
import { type Arguments, UsageError } from "../arguments.js";
import { whose } from "./find-run.js";
import { periodOf } from "./period.js";

/** The runs that the flags ask for. */
export function filterOf(given: Arguments): RunFilter {
  const status = given.value("status")?.toLowerCase() as RunFilter["status"];
  if (status !== undefined && !RUN_STATUSES.includes(status))
    throw new UsageError(`--status is "${status}", but must be one of ${RUN_STATUSES.join(", ")}.`);
  const [skill, pinned] =
    given
      .value("skill")
      ?.replace(/^[^@]+/, (name) => name.replaceAll("-", "_"))
      .split("@") ?? [];
  const version = (given.value("version") ?? pinned)?.replace(/^v/i, "");
  return { ...whose(given), ...periodOf(given), skill, version, status };
}

/** The runs that `freeze` and `recommend` learn from: one caller's, unless --everyone is given. */
export function runsWanted(given: Arguments): RunFilter {
  return { caller: given.value("caller"), everyone: given.has("everyone"), ...periodOf(given) };
}
