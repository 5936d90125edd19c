import type { CommandEntry } from "../command.js";
import { DRY_RUN, SKILLS_FLAG, SWITCH, TEXT, YES } from "./flags.js";

export const CONNECTING: Record<string, CommandEntry> = {
  mcp: {
    usage: "mcp [SKILL…] [--search] [--project DIR]",
    about: "Serve skills over MCP: stdio, or --http [--host H] [--port N]",
    flags: {
      ...SKILLS_FLAG,
      scene: TEXT,
      safety: TEXT,
      ...YES,
      search: SWITCH,
      project: TEXT,
      http: SWITCH,
      host: TEXT,
      port: TEXT,
    },
    words: Infinity,
    load: () => import("../commands/mcp.js"),
  },
  serve: {
    usage: "serve [--port 8787] [--host ADDRESS] [--payloads]",
    about: "Serve the skills and the agent over HTTP",
    flags: { ...SKILLS_FLAG, port: TEXT, host: TEXT, payloads: SWITCH },
    words: 0,
    load: () => import("../commands/serve.js"),
  },
  worker: {
    usage: "worker [--once] [--concurrency N] [--status]",
    about: "Deliver notices as they fall due, and take a cluster's runs",
    flags: { ...SKILLS_FLAG, once: SWITCH, concurrency: TEXT, status: SWITCH },
    words: 0,
    load: () => import("../commands/worker.js"),
  },
  notices: {
    usage: "notices [cancel ID] [--all] [--caller ID]",
    about: "List the scheduled notices, or cancel one",
    flags: { all: SWITCH, caller: TEXT },
    words: 2,
    load: () => import("../commands/notices.js"),
  },
  import: {
    usage: "import FOLDER [DOMAIN/NAME] [--dry-run]",
    about: "Turn a SKILL.md folder into a versioned package",
    flags: DRY_RUN,
    words: 2,
    load: () => import("../commands/import.js"),
  },
  export: {
    usage: "export [SKILL…] [--out DIR] [--dry-run]",
    about: "Write SKILL.md folders for coding agents, in .agents/skills",
    flags: { ...SKILLS_FLAG, ...DRY_RUN, out: TEXT },
    words: Infinity,
    load: () => import("../commands/export.js"),
  },
};
