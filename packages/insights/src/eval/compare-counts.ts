import { grouped } from "../grouped.js";
import { argumentsHash } from "./baseline.js";
import type { Changes, Pair } from "./compare.js";
import { type Count, evidenceOfDrop, sum, thresholdFor } from "./statistics.js";

type Measured = { skill: string; file?: string; measure: string; before: Count; now: Count };

const FALSE_CALLS = "false calls";

/** Tests each measure of each skill, and of all together, for a drop that chance does not explain. */
export function compareCounts(pairs: readonly Pair[]): Changes {
  const byCase = pairs.map(measuresOf);
  const measured = byCase.flat();
  const bySkill = [...grouped(measured, ({ skill, measure }) => `${skill} ${measure}`).values()];
  const overall = [...grouped(measured, ({ measure }) => measure).values()].filter((cases) => !isOneSkill(cases));
  const tests = [...bySkill, ...overall].map((cases) => ({ cases, ...evidenceOfDrop(cases) }));
  const threshold = thresholdFor(tests);

  const changes: Changes = { regressions: [], slips: [], improved: byCase.filter((own) => gainOf(own) > 0).length };
  for (const { cases, chance } of tests) {
    if (gainOf(cases) >= 0) continue;
    const { measure, ...first } = cases[0]!;
    const { skill, file } = isOneSkill(cases) ? first : { skill: undefined, file: undefined };
    const tally = (when: "before" | "now"): string => {
      const [hits, of] = [sum(cases.map((one) => one[when].hits)), sum(cases.map((one) => one[when].of))];
      return `${measure === FALSE_CALLS ? of - hits : hits} of ${of}`;
    };
    const message = `${skill ?? "All skills"}: ${measure} went from ${tally("before")} to ${tally("now")} (p = ${Number(chance.toPrecision(2))}).`;
    changes[chance < threshold ? "regressions" : "slips"].push({ skill, file, message });
  }
  return changes;
}

/** A hit is always the good outcome. */
function measuresOf({ before, now }: Pair): Measured[] {
  const { skill, file } = now;
  const runs = before.runs ?? 1;
  const measure = (name: string, then: number, hits: number): Measured => {
    return { skill, file, measure: name, before: { hits: then, of: runs }, now: { hits, of: now.runs } };
  };
  if (now.expect === "no_call") return [measure(FALSE_CALLS, runs - before.called!, now.runs - now.called)];
  const calls = measure("calls", before.called!, now.called);
  return before.with === argumentsHash(now)
    ? [calls, measure("successes", before.succeeded ?? 0, now.succeeded!)]
    : [calls];
}

function gainOf(cases: readonly Measured[]): number {
  return Math.round(1e6 * sum(cases.map(({ before, now }) => now.hits / now.of - before.hits / before.of)));
}

function isOneSkill(cases: readonly Measured[]): boolean {
  return cases.every(({ skill }) => skill === cases[0]!.skill);
}
