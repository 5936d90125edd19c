import { applyNew, INSTALL_COMMAND, type NewPlan } from "@skills/workspace/internal/shipping";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { filesText } from "../print/shipping.js";
import { note, paint } from "../print/terminal.js";

/** Writes and builds the planned packages, or with --dry-run only lists their files. */
export async function scaffolded(given: Arguments, plan: NewPlan): Promise<Outcome> {
  if (given.has("dry-run")) return { result: plan, text: filesText(plan.files, true).join("\n") };
  note(paint("dim", "Setting up "), plan.skills.map((skill) => skill.package).join(", "));
  const next = (await applyNew(plan)) ? "npm test" : `${INSTALL_COMMAND}, then npm test`;
  return { result: plan, text: [...filesText(plan.files, false), `\nNext: ${next}`].join("\n") };
}
