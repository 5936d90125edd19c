import { SkillError } from "../errors.js";
import { canonicalJson } from "../json.js";
import type { Undeclared } from "../schema/conform.js";
import { issuesText } from "../schema/contract.js";
import { PARTS } from "../skill.js";
import { disabledBy } from "./disabled.js";
import { type Call, outwardFrom } from "./frame.js";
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
  await refuseIfDisabled(call);
  // A person may take long to approve, and the version may be withdrawn meanwhile.
  if (await authorize(call, value)) await refuseIfDisabled(call);
  return value;
}

async function refuseIfDisabled(call: Call): Promise<void> {
  const { skill } = call.entry;
  const entry = disabledBy(await call.from.task.disabled(), skill);
  if (!entry) return;
  // What the callers cached was made with this same version.
  for (const each of outwardFrom(call)) each.denied = true;
  const message = `${skill.name} ${skill.version} is disabled by the entry ${entry}. Install another version, or remove the entry.`;
  throw new SkillError("disabled", message, { acted: false });
}

export function identityOf({ entry }: Call, input: unknown): string {
  return canonicalJson([entry.skill.name, input]);
}
