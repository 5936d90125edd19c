import type { Flags } from "../arguments.js";
import type { CommandEntry } from "../command.js";
import { DRY_RUN, SKILLS_FLAG, SWITCH, TEXT, TEXTS } from "./flags.js";

const FROM_TRACES: Flags = { ...SKILLS_FLAG, ...DRY_RUN, caller: TEXT, everyone: SWITCH, since: TEXT, until: TEXT };

export const LEARNING: Record<string, CommandEntry> = {
  eval: {
    usage: "eval [SKILL…] [--tier shortlist|model] [--update]",
    about:
      "Run the routing cases against the baseline. Also --since REF, --repeats N, --meaning, --strict, --baseline FILE",
    flags: {
      ...SKILLS_FLAG,
      tier: TEXT,
      since: TEXT,
      repeats: TEXT,
      baseline: TEXT,
      meaning: SWITCH,
      update: SWITCH,
      strict: SWITCH,
    },
    words: Infinity,
    load: () => import("../commands/eval.js"),
  },
  freeze: {
    usage: "freeze [ID] [DOMAIN/NAME]",
    about: "List the paths that succeed again and again, or write one as a workflow",
    forms: [
      {
        usage: "freeze [ID] [--min-runs N] [--last N] [--run TRACE] [--since T] [--until T] [--caller ID|--everyone]",
        about: "List the paths in the traces, with their inputs",
      },
      {
        usage:
          "freeze [ID] DOMAIN/NAME [--constant INPUT[=VALUE]] [--description TEXT] [--example TEXT] [--field NAME] [--dry-run]",
        about: "Write one as a skill: a package, or a plain folder beside plain steps",
      },
    ],
    flags: {
      ...FROM_TRACES,
      "min-runs": TEXT,
      last: TEXT,
      run: TEXTS,
      constant: TEXTS,
      field: TEXTS,
      description: TEXT,
      example: TEXTS,
    },
    words: 2,
    load: () => import("../commands/freeze.js"),
  },
  recommend: {
    usage: "recommend [FILE…] [--scene NAME]",
    about: "Cluster logged requests by intent, and find their skills and the gaps",
    forms: [
      {
        usage: "recommend [FILE…|-] [--min-size N] [--limit N] [--members] [--meaning] [--encoding NAME]",
        about: "Cluster the logs, or with no file the traces (--since T, --until T, --caller ID, --everyone)",
      },
      {
        usage: "recommend [FILE…|-] --scene NAME [--cluster N] [--replace] [--dry-run]",
        about: "Also write the clusters' skills as a scene in the settings",
      },
    ],
    flags: {
      ...FROM_TRACES,
      "min-size": TEXT,
      limit: TEXT,
      members: SWITCH,
      meaning: SWITCH,
      encoding: TEXT,
      scene: TEXT,
      cluster: TEXTS,
      replace: SWITCH,
    },
    words: Infinity,
    load: () => import("../commands/recommend.js"),
  },
  studio: {
    usage: "studio [--port 8789]",
    about: "Browse, try and watch the skills in a local web page",
    flags: { ...SKILLS_FLAG, port: TEXT },
    words: 0,
    load: () => import("../commands/studio.js"),
  },
};
