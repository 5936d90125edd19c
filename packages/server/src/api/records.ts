import { type JsonSchema, SkillError, type Trace, type TraceStep } from "@skills/core";
import { clip, isTraceId, RUN_STATUSES } from "@skills/core/internal";
import { jsonReply, type Reply } from "../exchange.js";
import type { ApiOptions, Visit } from "./options.js";
import { invalidRequest } from "./read-json.js";

export const RUN_FILTERS = {
  skill: { type: "string" },
  status: { type: "string", enum: RUN_STATUSES },
  before: { type: "string", description: "The last traceId of the page before." },
  limit: { type: "integer", minimum: 1, maximum: 1000, default: 100 },
} satisfies Record<string, JsonSchema>;

export async function listRuns(visit: Visit): Promise<Reply> {
  const query = visit.incoming.url.searchParams;
  const extra = [...query.keys()].find((name) => !Object.hasOwn(RUN_FILTERS, name));
  if (extra !== undefined) {
    throw invalidRequest(`There is no filter "${clip(extra, 60)}". They are: ${Object.keys(RUN_FILTERS).join(", ")}.`);
  }
  const limit = Number(query.get("limit") ?? RUN_FILTERS.limit.default);
  if (!(limit <= RUN_FILTERS.limit.maximum)) throw invalidRequest(`limit must be 1 to ${RUN_FILTERS.limit.maximum}.`);
  checkBefore(query.get("before") ?? undefined);
  const runs = await tracesOf(visit).list({ ...Object.fromEntries(query), limit, caller: visit.caller });
  return jsonReply(200, { runs: runs.map((run) => ({ ...headOf(run), code: run.code })) });
}

/** A store compares it as text, so a date or a mistyped id would give a wrong page and no error. */
export function checkBefore(before: string | undefined): void {
  if (before === undefined || isTraceId(before)) return;
  throw invalidRequest(`before is "${clip(before, 60)}", but must be the last traceId of the page before.`);
}

/** Fields are picked by name: payloads hold prompts and inner results, which are for the host alone. */
export async function readRun(visit: Visit): Promise<Reply> {
  const { subject, caller } = visit;
  const trace = await tracesOf(visit)
    .read(subject, caller)
    .catch((error: unknown) => {
      // The store's own message says where it keeps its files.
      if (!(error instanceof SkillError)) throw error;
      if (error.code !== "not_found") throw new Error(error.message, { cause: error });
      throw new SkillError("not_found", `This caller has no run ${clip(subject, 100)}. Old ones are removed.`);
    });
  const { error, usage, degraded, steps } = trace;
  const view = { code: error?.code, error, usage, degraded, steps: steps.map(stepOf), artifacts: artifactsOf(trace) };
  return jsonReply(200, { ...headOf(trace), ...view });
}

export async function readArtifact({ api, subject, caller }: Visit): Promise<Reply> {
  return jsonReply(200, await api.runtime.artifact(clip(subject, 100), caller));
}

function tracesOf({ api: { traces } }: Visit): NonNullable<ApiOptions["traces"]> {
  if (traces) return traces;
  throw new SkillError("not_supported", "This server keeps no runs. Give it the runtime's trace store as traces.");
}

function headOf({ traceId, name, status, at, ms }: Pick<Trace, "traceId" | "name" | "status" | "at" | "ms">): object {
  return { traceId, name, status, startedAt: new Date(at).toISOString(), ms };
}

function stepOf({ id, skill, version, status, ms, error, steps }: TraceStep): object {
  return { id, skill, version, status, ms, error, steps: steps.map(stepOf) };
}

function artifactsOf({ notes, steps }: Trace | TraceStep): object[] {
  const own = notes.flatMap((note) =>
    note.type === "artifact" ? { id: note.id, ref: note.ref, bytes: note.bytes } : [],
  );
  return [...own, ...steps.flatMap(artifactsOf)];
}
