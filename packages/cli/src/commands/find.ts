import type { Why } from "@skills/agent";
import { oneLine } from "@skills/core/internal";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openAgent } from "../project/open-agent.js";
import { columns } from "../print/layout.js";
import { noteWarning } from "../print/problems.js";
import { safetyOf } from "../running/supervise.js";

export default async function find(given: Arguments): Promise<Outcome> {
  const request = given.words.join(" ").trim();
  if (!request) throw new UsageError('Give a request, as in: agent-skills find "summarise this page"');
  // `trace last` should still be the run that the user is looking into.
  const agent = await openAgent(given, { traced: false });
  // If the embedder fails, the ranking goes by words and warns of it.
  await agent.prepare().catch(() => {});
  const { matches, warnings } = await agent.find(request, { scene: given.value("scene"), safety: safetyOf(given) });
  for (const warning of warnings) noteWarning(warning);
  const skills = matches.map(({ skill: { name, version }, score, why }) => ({ name, version, score, why }));
  const rows = skills.map(({ name, score, why }, at) => [`${at + 1}.`, name, score.toFixed(2), whyText(why)]);
  const none = "No skill matches. Add this request to the right skill's examples, or set an embedding model.";
  return { result: { skills }, text: columns(rows).join("\n") || none };
}

function whyText({ terms, part, similarity, supplies }: Why): string {
  const reasons = [
    part && `for "${oneLine(part)}"`,
    ...Object.entries(terms).map(([field, words]) => `${field}: ${words.join(", ")}`),
    similarity !== undefined && `meaning: ${similarity.toFixed(2)}`,
    supplies && `can supply ${supplies.input} to ${supplies.skill}`,
  ];
  return reasons.filter(Boolean).join("; ");
}
