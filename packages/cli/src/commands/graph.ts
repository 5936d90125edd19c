import { describeGraph, mermaidOf, reuseText, treeOf } from "@skills/workspace/internal";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { noteProblems, noteWarning } from "../print/problems.js";
import { openRepo } from "../repo/repo.js";

export default async function graph(given: Arguments): Promise<Outcome> {
  const format = given.value("format") ?? "tree";
  if (!["tree", "json", "mermaid"].includes(format)) {
    throw new UsageError(`--format is "${format}", but must be tree, json or mermaid.`);
  }
  const { workspace } = await openRepo(given);
  const result = describeGraph(workspace);
  noteProblems({ problems: [], warnings: workspace.problems });
  for (const cycle of result.cycles) noteWarning(`These depend on each other: ${cycle.join(" → ")}.`);
  if (format === "json") return { result, text: JSON.stringify(result, null, 2) };
  if (format === "mermaid") return { result, text: `${mermaidOf(result)}\n  %% ${reuseText(result)}` };
  return { result, text: `${treeOf(result) || "There are no skills or packages here."}\n\n${reuseText(result)}` };
}
