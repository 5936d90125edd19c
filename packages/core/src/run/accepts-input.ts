import { PARTS, type Skill } from "../skill.js";
import { systemClock } from "./clock.js";
import { within } from "./scope.js";

/** Whether a run would get past its first check. It is for a host that must ask for approval before the run starts. */
export async function acceptsInput(skill: Skill, input: unknown): Promise<boolean> {
  const { issues } = await within(systemClock, skill[PARTS].input(input === undefined ? {} : input, "refuse"));
  return issues.length === 0;
}
