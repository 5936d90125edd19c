import type { CommandEntry } from "../command.js";

export const FREEZE: Record<string, CommandEntry> = {};
