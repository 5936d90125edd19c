import { type CommandEntry, SKILLS_FLAG } from "../command.js";

export const EVAL: Record<string, CommandEntry> = {
  eval: {
    usage: "eval [SKILL…] [--tier shortlist|model] [--update]",
    about:
      "Run the routing cases against the baseline. Also --since REF, --repeats N, --meaning, --strict, --baseline FILE",
    flags: {
      ...SKILLS_FLAG,
      tier: { type: "string" },
      since: { type: "string" },
      repeats: { type: "string" },
      baseline: { type: "string" },
      meaning: { type: "boolean" },
      update: { type: "boolean" },
      strict: { type: "boolean" },
    },
    words: Infinity,
    load: () => import("../commands/eval.js"),
  },
};
