import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const SERVE: Record<string, CommandEntry> = {
  serve: {
    usage: "serve [--port 8787] [--host ADDRESS] [--payloads]",
    about: "Serve the skills and the agent over HTTP",
    flags: { ...SKILLS_FLAG, port: { type: "string" }, host: { type: "string" }, payloads: { type: "boolean" } },
    words: 0,
    load: () => import("../commands/serve.js"),
  },
};
