import type { CommandEntry } from "../command.js";
import { DRY_RUN, type MenuFlags, PERIOD, SKILLS_FLAG, text, texts, toggle } from "./flags.js";

const FROM_TRACES: MenuFlags = {
  ...PERIOD,
  caller: text("ID", "Read this caller's runs. Default: those with no caller"),
  everyone: toggle("Read every caller's runs"),
  ...DRY_RUN,
  ...SKILLS_FLAG,
};

export const LEARNING: Record<string, CommandEntry> = {
  eval: {
    usage: "eval [SKILL…] [--tier shortlist|model] [--update]",
    about: "Run the routing cases against the baseline",
    flags: {
      tier: text("TIER", "shortlist (the default), which needs no model, or model"),
      update: toggle("Write the results as the new baseline"),
      since: text("REF", "Only the cases of skills edited since this git ref, and of their routing neighbours"),
      repeats: text("N", "Attempts for each case in the model tier. Default: 3"),
      meaning: toggle("Use the embedding model in the shortlist tier, which otherwise goes by words"),
      strict: toggle("Also fail if the baseline lacks this tier and model, or any case"),
      baseline: text("FILE", "Default: eval-baseline.jsonl"),
      ...SKILLS_FLAG,
    },
    words: Infinity,
    load: () => import("../commands/eval.js"),
  },
  freeze: {
    usage: "freeze [ID] [DOMAIN/NAME]",
    about: "List the paths that succeed again and again, or write one as a workflow",
    forms: [
      {
        usage: "freeze [ID]",
        about: "List the paths in the traces, with their inputs",
      },
      {
        usage: "freeze [ID] DOMAIN/NAME",
        about: "Write one as a skill: a package, or a plain folder beside plain steps",
      },
    ],
    flags: {
      constant: texts("INPUT[=VALUE]", "Fix an input, at this value or at the one that every run gave"),
      description: text("TEXT", "The workflow's description"),
      example: texts("TEXT", "A request that should reach it"),
      field: texts("NAME", "Let wiring use a field name that no contract declares"),
      "min-runs": text("N", "How often a path must have succeeded. Default: 3"),
      last: text("N", "Read only the newest runs. Default: 1000"),
      run: texts("TRACE", "Read only this run"),
      ...FROM_TRACES,
    },
    words: 2,
    load: () => import("../commands/freeze.js"),
  },
  recommend: {
    usage: "recommend [FILE…] [--scene NAME]",
    about: "Cluster logged requests by intent, and find their skills and the gaps",
    forms: [
      {
        usage: "recommend [FILE…|-]",
        about: "Cluster the logs, or with no file the traces",
      },
      {
        usage: "recommend [FILE…|-] --scene NAME [--cluster N] [--replace] [--dry-run]",
        about: "Also write the clusters' skills as a scene in the settings",
      },
    ],
    flags: {
      "min-size": text("N", "The fewest requests that make a cluster. Default: 2"),
      limit: text("N", "Clusters to print in each list. Default: 20"),
      members: toggle("Give all of a cluster's requests, not three samples"),
      meaning: toggle("Also send the requests to the embedding model"),
      encoding: text("NAME", "For a log that is not UTF-8, such as gbk"),
      scene: text("NAME", "Write the clusters' skills as this scene in agent-skills.yaml"),
      cluster: texts("N", "Put only this cluster's skills in the scene"),
      replace: toggle("Replace the skills of a scene that exists"),
      ...FROM_TRACES,
    },
    words: Infinity,
    load: () => import("../commands/recommend.js"),
  },
  studio: {
    usage: "studio [--port N]",
    about: "Browse, try and watch the skills in a local web page",
    flags: { port: text("N", "Default: 8789"), ...SKILLS_FLAG },
    words: 0,
    load: () => import("../commands/studio.js"),
  },
};
