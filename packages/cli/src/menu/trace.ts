import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const TRACE: Record<string, CommandEntry> = {
  trace: {
    usage: "trace [ID|last] [--artifact REF]",
    about: "Print a run's steps, or a long output that it stored",
    flags: { ...SKILLS_FLAG, artifact: { type: "string" } },
    words: 1,
    load: () => import("../commands/trace.js"),
  },
};
