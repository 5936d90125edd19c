import type { CallSummary, RunSummary } from "@skills/core";

/** What the caller, a person or the host decided, which says nothing of the version. */
const NOT_ITS_FAULT = new Set([
  "invalid_input",
  "not_found",
  "permission_denied",
  "approval_refused",
  "approval_expired",
  "cancelled",
  "budget_exceeded",
  "disabled",
  "already_acted",
  "no_model",
  "log_failed",
  "outcome_unknown",
]);

/** The calls of one version of one skill. */
export interface Tally {
  version: string;
  calls: number;
  failed: number;
  /** Of the failures, those that began in a skill that it called. */
  inherited: number;
  fellBack: number;
  errors: Map<string, number>;
  /** One of each for every call that succeeded. */
  times: number[];
  tokens: number[];
  firstAt: number;
  lastAt: number;
}

/** By skill, then by version. */
export function tally(runs: Iterable<RunSummary>): Map<string, Map<string, Tally>> {
  const skills = new Map<string, Map<string, Tally>>();
  for (const { at, calls } of runs) {
    for (const call of calls) {
      const { skill, version } = call;
      const versions = skills.get(skill) ?? skills.set(skill, new Map()).get(skill)!;
      add(versions.get(version) ?? versions.set(version, blank(version, at)).get(version)!, call, at);
    }
  }
  return skills;
}

function blank(version: string, at: number): Tally {
  const counts = { calls: 0, failed: 0, inherited: 0, fellBack: 0 };
  return { version, ...counts, errors: new Map(), times: [], tokens: [], firstAt: at, lastAt: at };
}

function add(sum: Tally, call: CallSummary, at: number): void {
  const { status, code = "", from, refused } = call;
  sum.calls++;
  sum.firstAt = Math.min(sum.firstAt, at);
  sum.lastAt = Math.max(sum.lastAt, at);
  // To give another skill an input that its contract refuses is this skill's own doing.
  const miswired = from !== undefined && refused;
  if (status === "done") {
    sum.times.push(call.ms ?? 0);
    sum.tokens.push(call.tokens ?? 0);
    if (call.fellBack) sum.fellBack++;
  } else if (status === "failed" && (miswired || !NOT_ITS_FAULT.has(code))) {
    sum.failed++;
    if (from !== undefined && !miswired) sum.inherited++;
    sum.errors.set(code, (sum.errors.get(code) ?? 0) + 1);
  }
}
