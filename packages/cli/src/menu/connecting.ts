import type { CommandEntry } from "../command.js";
import { DRY_RUN, SAFETY, SKILLS_FLAG, text, toggle, YES } from "./flags.js";

const HOST = text("ADDRESS", "Where to listen. Default: 127.0.0.1");

export const CONNECTING: Record<string, CommandEntry> = {
  mcp: {
    usage: "mcp [SKILL…] [--project DIR] [--http]",
    about: "Serve skills over MCP, on stdio or HTTP",
    flags: {
      project: text("DIR", "The project's folder, for a client that starts the command elsewhere"),
      scene: text("NAME", "Serve this scene's skills too, and send its instructions"),
      search: toggle("Serve just find_skills and run_skill, for a large catalogue"),
      http: toggle("Serve Streamable HTTP at /mcp, in place of stdio"),
      host: HOST,
      port: text("N", "The port for --http. Default: 8788"),
      ...SKILLS_FLAG,
      ...SAFETY,
      ...YES,
    },
    words: Infinity,
    load: () => import("../commands/mcp.js"),
  },
  serve: {
    usage: "serve [--port N] [--host ADDRESS] [--payloads]",
    about: "Serve the skills and the agent over HTTP",
    flags: {
      port: text("N", "Default: 8787"),
      host: HOST,
      payloads: toggle("Record inputs, outputs and prompts in the traces"),
      ...SKILLS_FLAG,
    },
    words: 0,
    load: () => import("../commands/serve.js"),
  },
  worker: {
    usage: "worker [--once] [--concurrency N] [--status]",
    about: "Deliver notices as they fall due, and take a cluster's runs",
    flags: {
      once: toggle("Do what is due, and exit"),
      concurrency: text("N", "A cluster's runs to take at once. Default: 16"),
      status: toggle("Count a cluster's workers and runs, and exit"),
      ...SKILLS_FLAG,
    },
    words: 0,
    load: () => import("../commands/worker.js"),
  },
  notices: {
    usage: "notices [cancel ID] [--all] [--caller ID]",
    about: "List the scheduled notices, or cancel one",
    flags: {
      all: toggle("Also list those that were delivered or cancelled"),
      caller: text("ID", "This caller's notices. Default: those with no caller"),
    },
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
    flags: { out: text("DIR", "Where to write. Default: .agents/skills"), ...DRY_RUN, ...SKILLS_FLAG },
    words: Infinity,
    load: () => import("../commands/export.js"),
  },
};
