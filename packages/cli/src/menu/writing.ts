import type { CommandEntry } from "../command.js";
import { DRY_RUN, type MenuFlags, SKILLS_FLAG, text } from "./flags.js";

const SINCE: MenuFlags = {
  since: text("REF", "Only what is affected by changes since this git ref, such as main"),
  ...SKILLS_FLAG,
};

export const WRITING: Record<string, CommandEntry> = {
  check: {
    usage: "check",
    about: "Check ranges, cycles, imports, contracts and changesets",
    flags: SKILLS_FLAG,
    words: 0,
    load: () => import("../commands/check.js"),
  },
  build: {
    usage: "build [--since REF] [--dry-run]",
    about: "Check and build. With --since, build and test what is affected",
    flags: { ...SINCE, ...DRY_RUN },
    words: 0,
    load: () => import("../commands/build.js"),
  },
  graph: {
    usage: "graph [--format tree|json|mermaid]",
    about: "Print what depends on what",
    flags: { format: text("FORMAT", "tree (the default), json or mermaid"), ...SKILLS_FLAG },
    words: 0,
    load: () => import("../commands/graph.js"),
  },
  affected: {
    usage: "affected --since REF",
    about: "List the suites that a change affects, and why",
    flags: SINCE,
    words: 0,
    load: () => import("../commands/affected.js"),
  },
  test: {
    usage: "test [--since REF] [--dry-run]",
    about: "Build what is stale, and run every suite or the affected ones",
    flags: { ...SINCE, ...DRY_RUN },
    words: 0,
    load: () => import("../commands/test.js"),
  },
  change: {
    usage: "change SKILL [--message TEXT] [--bump LEVEL] [--dry-run]",
    about: "Write a changeset with the computed bump",
    flags: {
      message: { ...text("TEXT", "What changed, for the changelog"), short: "m" },
      bump: text("LEVEL", "patch, minor or major, for a change that the contract does not show"),
      ...DRY_RUN,
    },
    words: 1,
    load: () => import("../commands/change.js"),
  },
};
