import { findRoot } from "@skills/workspace";
import { applyNew, INSTALL_COMMAND, type NewPlan, planNew, SKILL_KINDS } from "@skills/workspace/shipping";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { filesText } from "../print/shipping.js";
import { note, paint } from "../print/terminal.js";

export default async function newSkill(given: Arguments): Promise<Outcome> {
  const [path, steps] = [given.words[0], given.values("step")];
  if (!path) throw new UsageError("Name the skill, such as: agent-skills new research/web_search");
  const wanted = given.value("kind") ?? (steps.length > 0 ? "workflow" : "code");
  const kind = SKILL_KINDS.find((each) => each === wanted);
  if (!kind) throw new UsageError(`--kind is "${wanted}", but must be one of ${SKILL_KINDS.join(", ")}.`);
  if (steps.length > 0 && kind !== "workflow")
    throw new UsageError(`--step makes a workflow, so leave out --kind ${kind}.`);

  return scaffolded(given, await planNew(findRoot("."), { path, kind, steps }));
}

/** Writes and builds the planned packages, or with --dry-run only lists their files. */
export async function scaffolded(given: Arguments, plan: NewPlan): Promise<Outcome> {
  if (given.has("dry-run")) return { result: plan, text: filesText(plan.files, true).join("\n") };
  note(paint("dim", "Setting up "), plan.skills.map((skill) => skill.package).join(", "));
  const next = (await applyNew(plan)) ? "npm test" : `${INSTALL_COMMAND}, then npm test`;
  return { result: plan, text: [...filesText(plan.files, false), `\nNext: ${next}`].join("\n") };
}
