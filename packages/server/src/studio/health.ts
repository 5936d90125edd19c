import type { RunSummary } from "@skills/core";
import { health, type VersionHealth } from "@skills/insights";
import { healthOf } from "@skills/insights/internal";
import type { StudioOptions } from "./options.js";
import { countIn, folded, type Query } from "./query.js";
import type { HealthView } from "./views.js";

interface HealthReports {
  health(options: StudioOptions, query: Query): Promise<HealthView>;
  versions(options: StudioOptions, query: Query): Promise<VersionHealth[]>;
}

export function createHealth(): HealthReports {
  let known: { runs: RunSummary[]; latest: VersionHealth[] } | undefined;

  return {
    async health({ traces }, query) {
      const runs = await traces.list({ everyone: true, limit: Infinity });
      // An open page asks again and again, mostly of the very same summaries.
      if (known?.runs.length !== runs.length || known.runs.some((run, at) => run !== runs[at])) {
        known = { runs, latest: latestOf(healthOf(runs)) };
      }
      const wanted = folded(query.q ?? "");
      const found = known.latest.filter(({ skill }) => folded(skill).includes(wanted));
      const flagged = known.latest.filter(({ flag }) => flag).length;
      return { latest: found.slice(0, countIn(query, "limit", 50)), total: found.length, flagged };
    },
    versions: ({ traces }, { skill = "" }) => health(traces, { everyone: true, skill }),
  };
}

function latestOf(versions: VersionHealth[]): VersionHealth[] {
  const latest = new Map(versions.map((version) => [version.skill, version]));
  return [...latest.values()].sort((a, b) => Number(!a.flag) - Number(!b.flag) || b.calls - a.calls);
}
