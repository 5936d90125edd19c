import type { RunFilter, RunSummary, TraceStore } from "@skills/core";
import { fullVersion } from "@skills/core/internal";
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import { FEWEST_CALLS, ownCalls, type Regression, regressionsOf } from "./regressions.js";
import { percentile } from "./statistics.js";
import { type Tally, tally } from "./tally.js";

export interface Spread {
  p50: number;
  p95: number;
}

export interface HealthFlag {
  /** The earlier version that it does worse than. */
  against: string;
  regressions: Regression[];
  /** The command that brings that version back. Absent once a later version has run. */
  rollback?: string;
}

export interface VersionHealth {
  skill: string;
  version: string;
  calls: number;
  /** The calls that succeeded or failed on their merits. The rates are shares of these, and absent if there is none. */
  counted: number;
  successRate?: number;
  /** The share that a fallback served. */
  fallbackRate?: number;
  /** Of the calls that succeeded, with the calls inside them. */
  ms?: Spread;
  tokens?: Spread;
  /** The counted failures by code, the most frequent first. */
  errors: { code: string; count: number }[];
  firstAt: number;
  lastAt: number;
  /** Absent when there are too few calls to compare, on this version or on every earlier one. */
  comparedWith?: string;
  flag?: HealthFlag;
}

/** How each version of each skill does in the stored runs. It reads summaries alone. */
export async function health(
  traces: Pick<TraceStore, "list">,
  filter: Pick<RunFilter, "caller" | "everyone" | "skill" | "since" | "until"> = {},
): Promise<VersionHealth[]> {
  const versions = healthOf(await traces.list({ ...filter, limit: Infinity }));
  return versions.filter(({ skill }) => filter.skill === undefined || skill === filter.skill);
}

/** By skill, and then from the lowest version to the highest. */
export function healthOf(runs: Iterable<RunSummary>): VersionHealth[] {
  const skills = [...tally(runs)].sort(([a], [b]) => (a < b ? -1 : 1));
  return skills.flatMap(([skill, versions]) => {
    const tallies = [...versions.values()].sort((a, b) => compare(semverOf(a), semverOf(b)));
    let baseline: Tally | undefined;
    return tallies.map((sum): VersionHealth => {
      const figures = { skill, ...figuresOf(sum) };
      if (ownCalls(sum) < FEWEST_CALLS) return figures;
      const regressions = baseline ? regressionsOf(sum, baseline) : [];
      const against = baseline?.version;
      // A flagged version is never the measure of the next, nor a version to go back to.
      if (regressions.length === 0) baseline = sum;
      if (!against || regressions.length === 0) return { ...figures, comparedWith: against };
      const rollback = sum === tallies.at(-1) ? `agent-skills rollback ${skill} ${against}` : undefined;
      return { ...figures, comparedWith: against, flag: { against, regressions, rollback } };
    });
  });
}

function semverOf({ version }: Tally): string {
  return valid(fullVersion(version)) ?? "0.0.0";
}

function figuresOf(sum: Tally): Omit<VersionHealth, "skill"> {
  const { version, calls, times, tokens, failed, fellBack, firstAt, lastAt } = sum;
  const counted = times.length + failed;
  const share = (count: number): number | undefined => (counted > 0 ? count / counted : undefined);
  return {
    version,
    calls,
    counted,
    successRate: share(times.length),
    fallbackRate: share(fellBack),
    ms: spreadOf(times),
    tokens: spreadOf(tokens),
    errors: [...sum.errors].map(([code, count]) => ({ code, count })).sort((a, b) => b.count - a.count),
    firstAt,
    lastAt,
  };
}

function spreadOf(values: number[]): Spread | undefined {
  const sorted = Float64Array.from(values).sort();
  return values.length > 0 ? { p50: percentile(sorted, 0.5)!, p95: percentile(sorted, 0.95)! } : undefined;
}
