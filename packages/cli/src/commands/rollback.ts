import { isFinished } from "@skills/workspace/internal/shipping";
import { rollback, type RollbackPlan } from "@skills/workspace/shipping";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { adviceText, rollbackPlanText } from "../print/rollback.js";
import { note } from "../print/terminal.js";
import { shippingOptions } from "../repo/shipping-options.js";

export default async function rollbackCommand(given: Arguments): Promise<Outcome> {
  const [skill, version] = given.words;
  if (!skill) throw new UsageError("Name the skill, such as: agent-skills rollback web_search");
  const options = await shippingOptions(given);
  function onPlan(plan: RollbackPlan): void {
    if (!options.dryRun && !isFinished(plan)) note("", `${rollbackPlanText(plan)}\n`);
  }
  const result = await rollback(".", { ...options, skill, version, onPlan });

  const outcome = isFinished(result)
    ? `${result.name} is already rolled back to ${result.restored}. To go further back, name a version.`
    : options.dryRun
      ? `${rollbackPlanText(result)}\nThis was a dry run, so nothing changed.`
      : `Rolled ${result.name} back to ${result.restored}. Share it: git push --follow-tags`;
  return { result, text: `${outcome}\n\n${adviceText(result)}` };
}
