import type { CommandEntry } from "../command.js";
import { DRY_RUN, type MenuFlags, text, texts, toggle } from "./flags.js";

const PUBLISHING: MenuFlags = {
  registry: text("URL", "Where to publish. Default: registry in agent-skills.yaml"),
  ...DRY_RUN,
};

export const SCAFFOLDING: Record<string, CommandEntry> = {
  init: {
    usage: "init [FOLDER] [--scope @TEAM] [--registry URL]",
    about: "Make a repository for a team's skills",
    flags: {
      scope: text("@TEAM", "The npm scope of your packages. Default: @skills"),
      registry: text("URL", "Where releases go, and where packages install from"),
      ...DRY_RUN,
    },
    words: 1,
    load: () => import("../commands/init.js"),
  },
  new: {
    usage: "new DOMAIN/NAME [--kind KIND] [--step SKILL]…",
    about: "Add a skill with its tests, or a workflow of the named steps",
    flags: {
      kind: text("KIND", "code (the default), prompt or workflow"),
      step: texts("SKILL", "Make a workflow, with this skill as its next step"),
      ...DRY_RUN,
    },
    words: 1,
    load: () => import("../commands/new.js"),
  },
};

export const SHIPPING: Record<string, CommandEntry> = {
  release: {
    usage: "release [SKILL] [--registry URL] [--dry-run]",
    about: "Version, test, publish and tag one skill, or all that is pending",
    flags: {
      ...PUBLISHING,
      "version-only": toggle("Turn the changesets into versions, and publish nothing"),
      "publish-only": toggle("Publish and tag the versions that are committed, and leave the changesets"),
    },
    words: 1,
    load: () => import("../commands/release.js"),
  },
  rollback: {
    usage: "rollback SKILL [VERSION] [--registry URL] [--dry-run]",
    about: "Withdraw a bad release, and bring back a good one",
    flags: PUBLISHING,
    words: 2,
    load: () => import("../commands/rollback.js"),
  },
};
