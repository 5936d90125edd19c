import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const WRITING: Record<string, CommandEntry> = {
  build: {
    usage: "build",
    about: "Build each skill folder into a package",
    flags: SKILLS_FLAG,
    words: 0,
    load: () => import("../commands/build.js"),
  },
};
