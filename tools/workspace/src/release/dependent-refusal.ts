import { SkillError } from "@skills/core";
import type { PublishedDependent } from "./dependents.js";

export interface Breakage {
  /** The dependent's package. */
  name: string;
  evidence: string;
}

/** Refuses a rollback to `goodTag`, with a way forward for each dependent that it would break. */
export function dependentRefusal(
  goodTag: string,
  broken: readonly Breakage[],
  published: readonly PublishedDependent[],
): SkillError {
  const steps = [...new Set(broken.map(({ name }) => name))].map((name) => {
    const undo = `Undo what needs it in ${name}, and commit.`;
    const version = published.find((each) => each.name === name)?.version;
    return version
      ? `${undo} If its release ${version} needs it, release it again, or roll it back if an earlier one does not.`
      : undo;
  });
  const advice = `${steps.join(" ")} Then run this again. Or release a fix instead of rolling back.`;
  const evidence = broken.map((each) => each.evidence).join("\n");
  return new SkillError(
    "dependent_needs_it",
    `A dependent needs what ${goodTag} lacks, so nothing was changed. ${advice}\n${evidence}`,
  );
}
