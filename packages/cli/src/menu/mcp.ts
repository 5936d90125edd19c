import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const MCP: Record<string, CommandEntry> = {
  mcp: {
    usage: "mcp [SKILL…] [--search] [--http] [--project DIR]",
    about: "Serve skills to an MCP client, over stdio or HTTP",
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
