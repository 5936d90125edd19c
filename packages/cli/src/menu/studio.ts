import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const STUDIO: Record<string, CommandEntry> = {
  studio: {
    usage: "studio [--port 8788]",
    about: "Browse, try and watch the skills in a local web page",
    flags: { ...SKILLS_FLAG, port: { type: "string" } },
    words: 0,
    load: () => import("../commands/studio.js"),
  },
};
