import type { Flags } from "../arguments.js";
import { type CommandEntry, SKILLS_FLAG } from "../command.js";

const SEEING: Flags = { ...SKILLS_FLAG, safety: { type: "string" } };
const APPROVING: Flags = { ...SEEING, yes: { type: "boolean", short: "y" } };
const RUNNING: Flags = { ...APPROVING, pause: { type: "boolean" } };
const SCENE: Flags = { scene: { type: "string" } };

export const USING: Record<string, CommandEntry> = {
  ask: {
    usage: "ask REQUEST [--stepwise]",
    about: "Choose skills for a request, run them and answer",
    flags: { ...RUNNING, ...SCENE, stepwise: { type: "boolean" } },
    words: Infinity,
    load: () => import("../commands/ask.js"),
  },
  chat: {
    usage: "chat [--stepwise]",
    about: "Hold a conversation, one request a line",
    flags: { ...APPROVING, ...SCENE, stepwise: { type: "boolean" } },
    words: 0,
    load: () => import("../commands/chat.js"),
  },
  run: {
    usage: "run SKILL [--input JSON|@FILE] [--PARAM VALUE]",
    about: "Run one skill",
    flags: { ...RUNNING, input: { type: "string" } },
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
