import type { CommandEntry } from "../command.js";
import { type MenuFlags, SAFETY, SCENE, SKILLS_FLAG, text, toggle, YES } from "./flags.js";

const SEEING: MenuFlags = { ...SKILLS_FLAG, ...SAFETY };
const APPROVING: MenuFlags = { ...SEEING, ...YES };
const RUNNING: MenuFlags = { ...APPROVING, pause: toggle("Save the run at an approval, to resume it later") };
const ASKING: MenuFlags = { stepwise: toggle("Let the model decide again after every skill, with no plan"), ...SCENE };

export const USING: Record<string, CommandEntry> = {
  ask: {
    usage: "ask REQUEST [--stepwise]",
    about: "Choose skills for a request, run them and answer",
    flags: { ...ASKING, ...RUNNING },
    words: Infinity,
    load: () => import("../commands/ask.js"),
  },
  chat: {
    usage: "chat [--stepwise]",
    about: "Hold a conversation, one request a line",
    flags: { ...ASKING, ...APPROVING },
    words: 0,
    load: () => import("../commands/chat.js"),
  },
  run: {
    usage: "run SKILL [--input JSON|@FILE] [--PARAM VALUE]",
    about: "Run one skill. show lists its parameters",
    flags: {
      input: text("JSON|@FILE", "The whole input. @- reads standard input, and a parameter's own flag wins"),
      ...RUNNING,
    },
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
