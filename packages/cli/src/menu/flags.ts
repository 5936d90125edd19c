// The kinds of flag, and the flags that several commands take.
import type { Flags } from "../arguments.js";

export const TEXT = { type: "string" } as const;
export const TEXTS = { ...TEXT, multiple: true } as const;
export const SWITCH = { type: "boolean" } as const;

export const SKILLS_FLAG: Flags = { skills: TEXTS };
export const DRY_RUN: Flags = { "dry-run": SWITCH };
export const YES: Flags = { yes: { ...SWITCH, short: "y" } };
