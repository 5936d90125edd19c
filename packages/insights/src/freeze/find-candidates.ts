import { type RunFilter, type RunSummary, SkillError, type TraceStore } from "@skills/core";
import { checkCounts, sha256 } from "@skills/core/internal";
import { folded } from "./fold.js";
import { acts, readRun, skillOf } from "./read-run.js";
import type { Candidate, Candidates, FindSkill, Move, RecordedRun, Skipped } from "./types.js";

export interface CandidateOptions extends Pick<RunFilter, "caller" | "everyone" | "since" | "until"> {
  /** How often a path must have succeeded. Default: 3, or 1 with `runs`. */
  minRuns?: number;
  /** How many of the newest `ask` runs to read. Default: 1,000. */
  last?: number;
  /** Read only these, by trace id. */
  runs?: readonly string[];
}

/** The paths that `ask` has taken with success again and again. */
export async function findCandidates(
  traces: TraceStore,
  find: FindSkill,
  { runs: named, minRuns = named ? 1 : 3, last = 1000, ...filter }: CandidateOptions = {},
): Promise<Candidates> {
  checkCounts({ minRuns, last });
  const listed = await traces.list({ ...filter, skill: "ask", limit: named ? Infinity : last });
  const summaries = named ? listed.filter(({ traceId }) => named.includes(traceId)) : listed;
  const missing = named?.find((id) => !summaries.some(({ traceId }) => traceId === id));
  if (missing)
    throw new SkillError("not_found", `There is no run of ask with the id ${missing}. Give a whole trace id.`);

  const skipped: Candidates["skipped"] = {};
  const skip = (why: Skipped, runs = 1): void => void (skipped[why] = (skipped[why] ?? 0) + runs);
  const runs: RecordedRun[] = [];
  for (const summary of summaries) {
    const run = await open(summary, traces, find);
    if (typeof run === "string") skip(run);
    else runs.push(run);
  }

  const found: Candidates = { candidates: [], read: summaries.length, skipped, rare: 0 };
  for (const path of pathsOf(runs)) {
    // One plain call is a skill already.
    if (path.steps.length === 1 && !path.steps[0]!.each) skip("nothing_to_freeze", path.runs.length);
    else if (path.runs.length < minRuns) found.rare += path.runs.length;
    else found.candidates.push(path);
  }
  found.candidates.sort((a, b) => b.runs.length - a.runs.length || (a.id < b.id ? -1 : 1));
  return found;
}

async function open(summary: RunSummary, traces: TraceStore, find: FindSkill): Promise<RecordedRun | Skipped> {
  if (summary.status === "done" && summary.calls.length === 0) return "nothing_to_freeze";
  try {
    return readRun(await traces.read(summary.traceId, summary.caller), find);
  } catch (error) {
    // It was swept away since it was listed.
    if (Object(error).code === "not_found") return "no_payloads";
    throw error;
  }
}

function pathsOf(runs: readonly RecordedRun[]): Candidate[] {
  const plain = runs.map(({ moves }) => folded(moves, false));
  const keys = new Set(plain.map(keyOf));
  const paths = new Map<string, Candidate & { order: number[] }>();
  for (const [at, run] of runs.entries()) {
    // One call on a list of one is an `each` only if other runs say so.
    const eager = folded(run.moves, true);
    const moves = keys.has(keyOf(eager)) ? eager : plain[at]!;
    const [key, sorted] = [keyOf(moves), sortedOf(moves)];
    if (!paths.has(key)) {
      const steps = moves.map((move) => ({ skill: skillOf(move), each: move.each }));
      paths.set(key, { id: sha256(key).slice(0, 6), steps, runs: [], order: moves.map((one) => sorted.indexOf(one)) });
    }
    const path = paths.get(key)!;
    path.runs.push({ ...run, moves: path.order.map((place) => sorted[place]!) });
  }
  return [...paths.values()].map(({ id, steps, runs }) => ({ id, steps, runs }));
}

const labelOf = (move: Move): string => skillOf(move) + (move.each ? "[]" : "");
const keyOf = (moves: readonly Move[]): string => sortedOf(moves).map(labelOf).join(" ");

/** Between two side effects, the order in which a model happened to ask is no part of the path. */
function sortedOf(moves: readonly Move[]): Move[] {
  let stage = 0;
  const placed = moves.map((move) => ({ move, label: labelOf(move), stage: acts(move) ? (stage += 2) - 1 : stage }));
  placed.sort((a, b) => a.stage - b.stage || Number(a.label > b.label) - Number(a.label < b.label));
  return placed.map(({ move }) => move);
}
