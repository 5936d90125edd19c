import { SkillError } from "../errors.js";
import { canonicalJson } from "../json.js";
import type { Undeclared } from "../schema/conform.js";
import { issuesText } from "../schema/contract.js";
import { PARTS } from "../skill.js";
import type { Call } from "./frame.js";
import { authorize } from "./safety.js";

/** Validates an input and gets leave to run it. Returns the call's own copy, with defaults applied. */
export async function admit(call: Call, given: unknown, undeclared: Undeclared): Promise<unknown> {
  const { skill } = call.entry;
  const { value, issues } = await skill[PARTS].input(given === undefined ? {} : given, undeclared);
  if (issues.length > 0) {
    const message = `Bad input for ${skill.name}: ${issuesText(issues, "the input")}`;
    throw new SkillError("invalid_input", message, { details: { issues }, acted: false });
  }
  const { unrepeatable } = call.from.task;
  if (unrepeatable.size > 0 && unrepeatable.has(identityOf(call, value))) {
    const message = `${skill.name} already ran with this input and may have acted, so it was not run again.`;
    throw new SkillError("already_acted", message);
  }
  await authorize(call, value);
  return value;
}

export function identityOf({ entry }: Call, input: unknown): string {
  return canonicalJson([entry.skill.name, input]);
}
