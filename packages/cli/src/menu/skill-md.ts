import { type CommandEntry, DRY_RUN, SKILLS_FLAG } from "../command.js";

export const SKILL_MD: Record<string, CommandEntry> = {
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
    flags: { ...SKILLS_FLAG, ...DRY_RUN, out: { type: "string" } },
    words: Infinity,
    load: () => import("../commands/export.js"),
  },
};
