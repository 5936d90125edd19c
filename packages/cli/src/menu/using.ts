import type { Flags } from "../arguments.js";
import { type CommandEntry, SKILLS_FLAG } from "../command.js";

const RUNNING: Flags = { ...SKILLS_FLAG, yes: { type: "boolean", short: "y" }, safety: { type: "string" } };

export const USING: Record<string, CommandEntry> = {
  ask: {
    usage: "ask REQUEST [--stepwise]",
    about: "Choose skills for a request, run them and answer",
    flags: { ...RUNNING, stepwise: { type: "boolean" } },
    words: Infinity,
    load: () => import("../commands/ask.js"),
  },
  run: {
    usage: "run SKILL [--input JSON|@FILE] [--PARAM VALUE]",
    about: "Run one skill",
    flags: { ...RUNNING, input: { type: "string" } },
    load: () => import("../commands/run.js"),
  },
  list: {
    usage: "list",
    about: "List the skills, and any that did not load",
    flags: SKILLS_FLAG,
    words: 0,
    load: () => import("../commands/list.js"),
  },
  show: {
    usage: "show SKILL",
    about: "Print a skill's contract",
    flags: SKILLS_FLAG,
    words: 1,
    load: () => import("../commands/show.js"),
  },
  trace: {
    usage: "trace [ID|last] [--artifact REF]",
    about: "Print a run's steps, or a long output that it stored",
    flags: { ...SKILLS_FLAG, artifact: { type: "string" } },
    words: 1,
    load: () => import("../commands/trace.js"),
  },
};
