import type { CommandEntry } from "../command.js";
import { DRY_RUN, type MenuFlags, PERIOD, SAFETY, SCENE, SKILLS_FLAG, text, texts, toggle } from "./flags.js";

const CALLER: MenuFlags = { caller: text("ID", "Only this caller's runs") };
const SKILL: MenuFlags = { skill: text("NAME", "Only runs that called this skill, at any depth, or ask") };
const YES: MenuFlags = { yes: { ...toggle("Save or delete without asking"), short: "y" } };
const REPLAYING: MenuFlags = {
  ...CALLER,
  ...SKILLS_FLAG,
  ignore: texts("FIELD", "Let this field differ in a replay. prompt means any prompt"),
};

export const FILTERS: MenuFlags = {
  ...PERIOD,
  ...SKILL,
  version: text("V", "Only this version of the skill: 1.2.0, or 1.2 for every 1.2.x"),
  status: text("S", "Only runs that are done, degraded, failed, paused or unfinished"),
};

/** What follows `trace`. `show` is what an id, or nothing, means. */
export const TRACE_ACTIONS = {
  show: {
    usage: "trace [ID|last] [--expect SKILL] [--expect-input JSON] [--payloads] [--artifact REF]",
    about: "Print a run's steps, and why it went wrong. last takes the filters of list",
    flags: {
      ...CALLER,
      ...FILTERS,
      ...SKILLS_FLAG,
      expect: text("SKILL", "The skill that should have been chosen"),
      "expect-input": text("JSON", "The input that it should have been given"),
      payloads: toggle("Also print the start of each step's input and output. --json gives them whole"),
      artifact: text("REF", "Print a stored output in full"),
    },
    words: 1,
    load: () => import("../trace/show.js"),
  },
  list: {
    usage:
      "trace [list] [--skill NAME] [--version V] [--status S] [--since TIME] [--until TIME] [--limit N] [--caller ID]",
    about: "List runs, the newest first",
    flags: { ...CALLER, ...FILTERS, ...SKILLS_FLAG, limit: text("N", "The most runs to list. Default: 20") },
    words: 0,
    load: () => import("../trace/list.js"),
  },
  why: {
    usage: "trace why SKILL [REQUEST|ID] [--scene NAME]",
    about: "Say why a skill is not called for a request, by default the last",
    flags: { ...CALLER, ...SKILLS_FLAG, ...SCENE, ...SAFETY },
    words: Infinity,
    load: () => import("../trace/why.js"),
  },
  health: {
    usage: "trace health [SKILL] [--since TIME] [--until TIME] [--caller ID]",
    about: "Compare each skill's versions, and flag one that does worse",
    flags: { ...CALLER, ...PERIOD, ...SKILLS_FLAG, ...SKILL },
    words: 1,
    load: () => import("../trace/health.js"),
  },
  replay: {
    usage: "trace replay [ID|last|-] [--ignore FIELD]",
    about: "Run today's code against a run's recorded replies",
    flags: REPLAYING,
    words: 1,
    load: () => import("../trace/replay.js"),
  },
  save: {
    usage: "trace save [ID|last] [--to FILE] [--accept] [--ignore FIELD] [--dry-run]",
    about: "Write a run as a vitest test, after showing the data that it will hold",
    flags: {
      ...REPLAYING,
      ...YES,
      ...DRY_RUN,
      to: text("FILE", "Where to save the test. Default: beside the skill"),
      accept: toggle("Make the test expect today's behaviour, not the recorded one"),
    },
    words: 1,
    load: () => import("../trace/save.js"),
  },
  delete: {
    usage: "trace delete --caller ID|--anonymous",
    about: "Delete one caller's traces, artifacts, cached results and paused runs",
    flags: { ...CALLER, ...YES, anonymous: toggle("Delete the records of runs with no caller") },
    words: 0,
    load: () => import("../trace/delete.js"),
  },
} satisfies Record<string, CommandEntry>;

const actions: CommandEntry[] = Object.values(TRACE_ACTIONS);

export const TRACE: Record<string, CommandEntry> = {
  trace: {
    usage: "trace [ID|last|list|why|health|replay|save|delete]",
    about: "See why a run went wrong, list runs, compare versions, replay",
    forms: actions,
    flags: Object.assign({}, ...actions.map(({ flags }) => flags)),
    load: () => import("../commands/trace.js"),
  },
};
