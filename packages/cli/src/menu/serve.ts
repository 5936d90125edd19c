import type { CommandEntry } from "../command.js";

export const SERVE: Record<string, CommandEntry> = {};
