import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const CONNECTING: Record<string, CommandEntry> = {
  worker: {
    usage: "worker [--once] [--concurrency N] [--status]",
    about: "Deliver notices as they fall due, and take a cluster's runs",
    flags: { ...SKILLS_FLAG, once: { type: "boolean" }, concurrency: { type: "string" }, status: { type: "boolean" } },
    words: 0,
    load: () => import("../commands/worker.js"),
  },
  notices: {
    usage: "notices [cancel ID] [--all] [--caller ID]",
    about: "List the scheduled notices, or cancel one",
    flags: { all: { type: "boolean" }, caller: { type: "string" } },
    words: 2,
    load: () => import("../commands/notices.js"),
  },
};
