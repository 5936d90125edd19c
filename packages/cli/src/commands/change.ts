import { applyChange, planChange } from "@skills/workspace/internal";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRepo } from "../repo/repo.js";

export default async function change(given: Arguments): Promise<Outcome> {
  const [skill] = given.words;
  if (!skill) throw new UsageError("Name the skill that changed, as in agent-skills change web_search.");
  const bump = given.value("bump");
  if (bump !== undefined && bump !== "patch" && bump !== "minor" && bump !== "major") {
    throw new UsageError(`--bump is "${bump}", but must be patch, minor or major.`);
  }
  const { workspace } = await openRepo(given);
  const plan = await planChange(workspace, skill, { bump, message: given.value("message") });
  if (!plan.changeset) return { result: plan, text: plan.reason! };

  const dryRun = given.has("dry-run");
  if (!dryRun) await applyChange(workspace, plan);
  return {
    result: plan,
    text: `${dryRun ? "Would write" : "Wrote"} ${plan.changeset.file}:\n\n${plan.changeset.text}`,
  };
}
