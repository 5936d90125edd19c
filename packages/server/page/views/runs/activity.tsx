import type { VNode } from "preact";
import type { ActivityView } from "../../../src/studio/views.js";
import { length, moment, plural, short, whole } from "../../lib/format.js";
import { useReport } from "../../lib/report.js";
import type { Params } from "../../lib/route.js";
import { Facts } from "../../parts/blocks.js";

/** By their minutes. */
export const PERIODS: [string, string][] = [
  ["60", "Last hour"],
  ["1440", "Last 24 hours"],
  ["10080", "Last 7 days"],
  ["43200", "Last 30 days"],
];

/** `newest` is in the query only so that a new run is counted at once. */
export function Activity({ filter, newest }: { filter: Params; newest: string }): VNode {
  const { data } = useReport<ActivityView>("activity", { ...filter, newest }, 10_000);
  const { since = 0, bucketMs = 0, buckets = [], tokens = 0 } = data ?? {};
  const sum = (name: "runs" | "failed"): number => buckets.reduce((total, bucket) => total + bucket[name], 0);
  const most = Math.max(1, ...buckets.map(({ runs }) => runs));
  const period = PERIODS.find(([minutes]) => minutes === (filter.minutes ?? "1440"))?.[1] ?? "In this period";
  return (
    <div class="panel activity">
      <Facts
        look="figures"
        facts={{ [period]: plural(sum("runs"), "run"), Failed: whole(sum("failed")), Tokens: short(tokens) }}
      />
      <div class="histogram" role="img" aria-label={`Runs over time, at most ${most} in one stretch`}>
        {buckets.map(({ runs, failed }, at) => (
          <div key={at} title={`From ${moment(since + at * bucketMs)}: ${plural(runs, "run")}, ${failed} failed`}>
            {failed > 0 && <i class="failed" style={{ height: length(failed / most) }} />}
            {runs > failed && <i style={{ height: length((runs - failed) / most) }} />}
          </div>
        ))}
      </div>
    </div>
  );
}
