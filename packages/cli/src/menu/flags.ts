// The kinds of flag, and the flags that several commands take.
import type { Flags } from "../arguments.js";

/** A flag cannot be declared without its line of help. */
export type Flag = Flags[string] & { about: string; placeholder?: string };
export type MenuFlags = Record<string, Flag>;

export const toggle = (about: string): Flag => ({ type: "boolean", about });
export const text = (placeholder: string, about: string): Flag => ({ type: "string", placeholder, about });
export const texts = (placeholder: string, about: string): Flag => ({ ...text(placeholder, about), multiple: true });

export const EVERYWHERE: MenuFlags = {
  json: toggle("Print the result, or the error, as JSON"),
  help: { ...toggle("After a command, list all its flags"), short: "h" },
};
export const SKILLS_FLAG: MenuFlags = { skills: texts("DIR", "Use only the skills in this folder") };
export const DRY_RUN: MenuFlags = { "dry-run": toggle("Print the plan, and change nothing") };
export const YES: MenuFlags = { yes: { ...toggle("Approve every side effect"), short: "y" } };
export const SAFETY: MenuFlags = { safety: text("LEVEL", "open, confirm (the default) or read-only") };
export const SCENE: MenuFlags = { scene: text("NAME", "Use only the skills of this scene in the settings") };
export const PERIOD: MenuFlags = {
  since: text("TIME", 'Only runs from this time on: 2h, 7d, 2027-01-31 or "2027-01-31 14:00"'),
  until: text("TIME", "Only runs up to this time"),
};
