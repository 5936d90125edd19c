import type { RunFilter } from "@skills/core";
import { notesOf } from "@skills/core/internal";
import { triage, whyNotCalled } from "@skills/insights";
import { checkBefore } from "../api/records.js";
import type { StudioOptions } from "./options.js";
import { countIn, type Query } from "./query.js";
import type { ActivityView, RunsView, RunView } from "./views.js";

const PAGE = 50;
const BUCKETS = 60;
const MINUTE = 60_000;
const DAY_MINUTES = 24 * 60;

function filterOf({ skill, version, status, caller }: Query): RunFilter {
  return { everyone: true, skill, version, caller, status: status as RunFilter["status"] };
}

export async function runs({ traces }: StudioOptions, query: Query): Promise<RunsView> {
  checkBefore(query.before);
  const since = Date.now() - countIn(query, "minutes", Infinity) * MINUTE;
  const found = await traces.list({ ...filterOf(query), since, before: query.before, limit: PAGE + 1 });
  const rows = found.slice(0, PAGE).map(({ calls, ...row }) => ({ ...row, steps: calls.length }));
  return { runs: rows, hasOlder: found.length > PAGE };
}

/** How many runs began in each stretch of the period. The stretches are aligned, so they hold still between looks. */
export async function activity({ traces }: StudioOptions, query: Query): Promise<ActivityView> {
  const bucketMs = (countIn(query, "minutes", DAY_MINUTES) * MINUTE) / BUCKETS;
  const until = (Math.floor(Date.now() / bucketMs) + 1) * bucketMs;
  const since = until - BUCKETS * bucketMs;
  const buckets = Array.from({ length: BUCKETS }, () => ({ runs: 0, failed: 0 }));
  let tokens = 0;
  for (const each of await traces.list({ ...filterOf(query), since, until, limit: Infinity })) {
    const bucket = buckets[Math.floor((each.at - since) / bucketMs)]!;
    bucket.runs++;
    if (each.status === "failed") bucket.failed++;
    tokens += each.tokens;
  }
  return { since, bucketMs, buckets, tokens };
}

export async function run(options: StudioOptions, { id = "", caller, expect }: Query): Promise<RunView> {
  const { runtime, traces, problems, ranking } = options;
  const trace = await traces.read(id, caller);
  const found = triage(trace, { expect });
  const request = notesOf(trace, "ask")[0]?.payload?.request ?? trace.request;
  if (!expect || !request || found.firstFailure !== "skill") return { trace, triage: found };
  const why = await whyNotCalled(expect, request, { ...ranking, runtime, problems, caller });
  return { trace, triage: found, whyNotCalled: why };
}
