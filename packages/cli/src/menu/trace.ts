import type { Flags } from "../arguments.js";
import type { CommandEntry } from "../command.js";
import { DRY_RUN, SKILLS_FLAG, SWITCH, TEXT, TEXTS, YES } from "./flags.js";

const CALLER: Flags = { caller: TEXT };
const PERIOD: Flags = { ...CALLER, since: TEXT, until: TEXT };
const REPLAYING: Flags = { ...CALLER, ...SKILLS_FLAG, ignore: TEXTS };

export const FILTERS: Flags = { since: TEXT, until: TEXT, skill: TEXT, version: TEXT, status: TEXT };

/** What follows `trace`. `show` is what an id, or nothing, means. */
export const TRACE_ACTIONS = {
  show: {
    usage: "trace [ID|last] [--expect SKILL] [--expect-input JSON] [--payloads] [--artifact REF]",
    about: "Print a run's steps, and why it went wrong. last takes the filters of list",
    flags: {
      ...CALLER,
      ...FILTERS,
      ...SKILLS_FLAG,
      expect: TEXT,
      "expect-input": TEXT,
      payloads: SWITCH,
      artifact: TEXT,
    },
    words: 1,
    load: () => import("../trace/show.js"),
  },
  list: {
    usage: "trace [list] [--skill NAME] [--version V] [--status S] [--since T] [--until T] [--limit N] [--caller ID]",
    about: "List runs, the newest first",
    flags: { ...CALLER, ...FILTERS, ...SKILLS_FLAG, limit: TEXT },
    words: 0,
    load: () => import("../trace/list.js"),
  },
  why: {
    usage: "trace why SKILL [REQUEST|ID] [--scene NAME]",
    about: "Say why a skill is not called for a request, by default the last",
    flags: { ...CALLER, ...SKILLS_FLAG, scene: TEXT, safety: TEXT },
    words: Infinity,
    load: () => import("../trace/why.js"),
  },
  health: {
    usage: "trace health [SKILL] [--since T] [--until T] [--caller ID]",
    about: "Compare each skill's versions, and flag one that does worse",
    flags: { ...PERIOD, ...SKILLS_FLAG, skill: TEXT },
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
    flags: { ...REPLAYING, ...YES, ...DRY_RUN, to: TEXT, accept: SWITCH },
    words: 1,
    load: () => import("../trace/save.js"),
  },
  delete: {
    usage: "trace delete --caller ID|--anonymous",
    about: "Delete one caller's traces, artifacts, cached results and paused runs",
    flags: { ...CALLER, ...YES, anonymous: SWITCH },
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
