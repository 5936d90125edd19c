import { findRoot } from "@skills/workspace/internal";
import { planImport } from "@skills/workspace/internal/shipping";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { noteWarning } from "../print/problems.js";
import { scaffolded } from "../repo/scaffolded.js";

export default async function importSkill(given: Arguments): Promise<Outcome> {
  const [source, path] = given.words;
  if (!source) throw new UsageError("Name a folder that holds a SKILL.md, as in: agent-skills import ~/skills/pdf");
  const plan = await planImport(findRoot("."), { source, path });
  for (const { message } of plan.warnings) noteWarning(message);
  return scaffolded(given, plan);
}
