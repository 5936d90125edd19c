import { clip } from "@skills/core/internal";
import type { Candidate, Candidates, Frozen, Skipped } from "@skills/insights";
import { columns, counted } from "../print/layout.js";

export interface Listed extends Pick<Candidate, "id" | "steps">, Partial<Pick<Frozen, "inputs" | "notes">> {
  runs: number;
  lastRun: string;
  /** A workflow that has these steps already. */
  frozenAs?: string;
}

const REASONS: Record<Skipped, string> = {
  failed: "failed or did not finish",
  degraded: "were degraded",
  refused: "had a refused plan, input or approval",
  no_payloads: "kept no payloads",
  outdated: "called a skill that is gone, or has another major version",
  nothing_to_freeze: "made one call or none",
};

export const NO_PAYLOADS =
  "Requests and values are kept only with payloads on: set traces.payloads to true in agent-skills.yaml, or pass payloads to createRuntime, and run the requests again.";

export function candidateText({ id, steps, runs, frozenAs, inputs = [], notes = [] }: Listed): string {
  const path = steps.map(({ skill, each }) => (each ? `each ${skill}` : skill)).join(" → ");
  const rows = inputs.map(({ name, feeds, required, always }) => [
    `  ${name}${required ? "" : "?"}`,
    `→ ${feeds.join(", ")}`,
    always === undefined ? "" : `always ${clip(JSON.stringify(always), 60)}`,
  ]);
  const head = `${id}  ${counted(runs, "run")}  ${path}${frozenAs ? `  (${frozenAs} has these steps)` : ""}`;
  return [head, ...columns(rows), ...notes.map((text) => `  Note: ${text}`)].join("\n");
}

export function tallyText({ read, skipped, rare }: Candidates): string {
  if (read === 0)
    return "There are no runs of ask in the traces. For other callers' runs, pass --caller ID or --everyone.";
  const reasons = Object.entries(skipped).map(([why, runs]) => `  ${runs} ${REASONS[why as Skipped]}`);
  if (rare > 0) reasons.push(`  ${rare} took a path that is still too rare (see --min-runs)`);
  const head = `Runs read: ${read}.${reasons.length > 0 ? " Left out:" : ""}`;
  return [head, ...reasons, ...(skipped.no_payloads ? [NO_PAYLOADS] : [])].join("\n");
}
