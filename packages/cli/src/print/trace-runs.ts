import type { RunSummary } from "@skills/core";
import { clip, listOf, oneLine } from "@skills/core/internal";
import { columns } from "./layout.js";
import { printable } from "./terminal.js";
import { localTime, timeText } from "./trace-units.js";

export function runsText(runs: readonly RunSummary[], more: boolean): string {
  const withCallers = runs.some(({ caller }) => caller !== undefined);
  const rows = runs.map((run) => {
    const { traceId, at, ms, tokens, caller = "", name, request, calls, refused = [] } = run;
    return [
      traceId,
      localTime(at),
      statusText(run),
      ms === undefined ? "" : timeText(ms),
      tokens ? String(tokens) : "",
      ...(withCallers ? [clip(caller, 24)] : []),
      listOf([...new Set(calls.map(({ skill, version }) => `${skill}@${version}`)), ...refused], 2) || name,
      clip(request ?? "", 60),
    ];
  });
  const head = ["id", "began", "status", "time", "tokens", ...(withCallers ? ["caller"] : []), "skills", "request"];
  const table = columns([head, ...rows.map((row) => row.map(oneLine))]);
  const rest = more ? ["There are more. Raise --limit, or narrow the filter."] : [];
  const next = `For a run's steps, and why it went wrong: agent-skills trace ${runs[0]!.traceId}`;
  return printable([...table, ...rest, "", next].join("\n"));
}

function statusText({ status, code, degraded, calls, refused }: RunSummary): string {
  if (status === "failed") return `failed: ${code}`;
  if (degraded) return "degraded";
  if (calls.some((call) => call.status === "failed")) return `${status}, a step failed`;
  return refused ? `${status}, a call was refused` : status;
}
