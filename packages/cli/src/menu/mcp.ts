import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const MCP: Record<string, CommandEntry> = {
  mcp: {
    usage: "mcp [SKILL…] [--search] [--project DIR]",
    about: "Serve skills over MCP: stdio, or --http [--host H] [--port N]",
    flags: {
      ...SKILLS_FLAG,
      scene: { type: "string" },
      safety: { type: "string" },
      yes: { type: "boolean", short: "y" },
      search: { type: "boolean" },
      project: { type: "string" },
      http: { type: "boolean" },
      host: { type: "string" },
      port: { type: "string" },
    },
    words: Infinity,
    load: () => import("../commands/mcp.js"),
  },
};
