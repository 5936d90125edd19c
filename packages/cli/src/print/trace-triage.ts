import type { Trace } from "@skills/core";
import { oneLine } from "@skills/core/internal";
import type { Triage } from "@skills/insights";

const VERDICTS = { yes: "Yes.", no: "No.", unknown: "Cannot tell.", skipped: "Not reached." };

export function triageText({ answers, firstFailure, conclusion }: Triage, trace: Trace, expected?: string): string {
  const lines = answers.flatMap(({ question, verdict, summary, evidence, fix }, at) => [
    `${at + 1}. ${question} ${VERDICTS[verdict]}`,
    ...[summary, ...evidence.map((line) => `- ${line}`), ...(fix ? [`Next: ${fix}`] : [])].map(
      (line) => `   ${oneLine(line)}`,
    ),
  ]);
  const failed = answers.findIndex(({ id }) => id === firstFailure);
  lines.push("", `${failed === -1 ? "" : `Question ${failed + 1} is the first to fail: `}${oneLine(conclusion)}`);
  if (firstFailure === "skill" && expected && trace.name === "ask")
    lines.push(`For its rank and what it lacks: agent-skills trace why ${expected} ${trace.traceId}`);
  else if (!firstFailure && answers[0]!.verdict === "unknown")
    lines.push("If it disappointed, add --expect SKILL, or --expect-input JSON.");
  return lines.join("\n");
}
