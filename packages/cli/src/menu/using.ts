import type { Flags } from "../arguments.js";
import type { CommandEntry } from "../command.js";
import { SKILLS_FLAG, SWITCH, TEXT, YES } from "./flags.js";

const SEEING: Flags = { ...SKILLS_FLAG, safety: TEXT };
const APPROVING: Flags = { ...SEEING, ...YES };
const RUNNING: Flags = { ...APPROVING, pause: SWITCH };
const SCENE: Flags = { scene: TEXT };

export const USING: Record<string, CommandEntry> = {
  ask: {
    usage: "ask REQUEST [--stepwise]",
    about: "Choose skills for a request, run them and answer",
    flags: { ...RUNNING, ...SCENE, stepwise: SWITCH },
    words: Infinity,
    load: () => import("../commands/ask.js"),
  },
  chat: {
    usage: "chat [--stepwise]",
    about: "Hold a conversation, one request a line",
    flags: { ...APPROVING, ...SCENE, stepwise: SWITCH },
    words: 0,
    load: () => import("../commands/chat.js"),
  },
  run: {
    usage: "run SKILL [--input JSON|@FILE] [--PARAM VALUE]",
    about: "Run one skill",
    flags: { ...RUNNING, input: TEXT },
    load: () => import("../commands/run.js"),
  },
  resume: {
    usage: "resume ID approve|refuse",
    about: "Answer a paused run's question, and go on",
    flags: RUNNING,
    words: 2,
    load: () => import("../commands/resume.js"),
  },
  find: {
    usage: "find REQUEST",
    about: "Rank the skills for a request, and say why",
    flags: { ...SEEING, ...SCENE },
    words: Infinity,
    load: () => import("../commands/find.js"),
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
};
