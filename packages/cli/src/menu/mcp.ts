import type { CommandEntry } from "../command.js";

export const MCP: Record<string, CommandEntry> = {};
