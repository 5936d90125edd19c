import { findRoot } from "@skills/workspace/internal";
import { planNew, SKILL_KINDS } from "@skills/workspace/internal/shipping";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { scaffolded } from "../repo/scaffolded.js";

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
