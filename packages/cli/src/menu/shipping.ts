import type { Flags } from "../arguments.js";
import type { CommandEntry } from "../command.js";
import { DRY_RUN, SWITCH, TEXT, TEXTS } from "./flags.js";

const PUBLISHING: Flags = { ...DRY_RUN, registry: TEXT };

export const SCAFFOLDING: Record<string, CommandEntry> = {
  init: {
    usage: "init [FOLDER] [--scope @TEAM] [--registry URL]",
    about: "Make a repository for a team's skills",
    flags: { ...PUBLISHING, scope: TEXT },
    words: 1,
    load: () => import("../commands/init.js"),
  },
  new: {
    usage: "new DOMAIN/NAME [--kind code|prompt|workflow] [--step SKILL]…",
    about: "Add a skill with its tests, or a workflow of the named steps",
    flags: { ...DRY_RUN, kind: TEXT, step: TEXTS },
    words: 1,
    load: () => import("../commands/new.js"),
  },
};

export const SHIPPING: Record<string, CommandEntry> = {
  release: {
    usage: "release [SKILL] [--registry URL] [--dry-run]",
    about: "Version, test, publish and tag one skill, or all that is pending",
    flags: { ...PUBLISHING, "version-only": SWITCH, "publish-only": SWITCH },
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
