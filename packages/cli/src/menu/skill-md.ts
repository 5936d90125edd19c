import type { CommandEntry } from "../command.js";

export const SKILL_MD: Record<string, CommandEntry> = {};
