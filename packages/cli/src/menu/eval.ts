import type { CommandEntry } from "../command.js";

export const EVAL: Record<string, CommandEntry> = {};
