import { SkillError } from "../errors.js";
import type { Undeclared } from "../schema/conform.js";
import { badInput } from "../schema/contract.js";
import { PARTS } from "../skill.js";
import { authorize } from "./authorize.js";
import { disabledBy } from "./disabled.js";
import { type Call, markActed, outwardFrom } from "./frame.js";
import { actsItself } from "./safety.js";
import { within } from "./scope.js";

/** Returns the call's own copy of its input, with defaults applied. */
export async function checkInput({ entry, from }: Call, given: unknown, undeclared: Undeclared): Promise<unknown> {
  const { skill } = entry;
  const checking = skill[PARTS].input(given === undefined ? {} : given, undeclared);
  // A library's schema runs its author's code, which may never end.
  const waiting = skill[PARTS].parsers?.input
    ? within(from.task.clock, checking, from.scope, "checking the input")
    : checking;
  const { value, issues } = await waiting;
  if (issues.length === 0) return value;
  throw badInput(skill.name, issues);
}

/** Throws unless this version may run, and may run this input. */
export async function admit(call: Call, input: unknown): Promise<void> {
  refuseIfInterrupted(call);
  await refuseIfDisabled(call);
  // A person may take long to approve, and the version may be withdrawn meanwhile.
  if (await authorize(call, input)) await refuseIfDisabled(call);
}

function refuseIfInterrupted(call: Call): void {
  if (!call.journal?.actedEarlier || !actsItself(call.entry)) return;
  markActed(call);
  const message = `${call.entry.skill.name} had started when its process stopped, and may have acted, so it was not run again. Check whether it did.`;
  throw new SkillError("outcome_unknown", message, { acted: true });
}

async function refuseIfDisabled(call: Call): Promise<void> {
  const { skill } = call.entry;
  const entry = disabledBy(await call.from.task.rules.disabled(call.from.scope), skill);
  if (!entry) return;
  // What the callers cached was made with this same version.
  for (const each of outwardFrom(call)) each.denied = true;
  const message = `${skill.name} ${skill.version} is disabled by the entry ${entry}. Install another version, or remove the entry.`;
  throw new SkillError("disabled", message, { acted: false });
}
