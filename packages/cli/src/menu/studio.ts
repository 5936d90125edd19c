import type { CommandEntry } from "../command.js";

export const STUDIO: Record<string, CommandEntry> = {};
