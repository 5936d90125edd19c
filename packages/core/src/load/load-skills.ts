import type { Problem } from "../problem.js";
import { link } from "../registry/link.js";
import type { Runtime } from "../runtime.js";
import { toTool } from "../tool.js";
import type { FolderOptions, Loaded } from "./load-folders.js";
import type { Executors } from "./load-list.js";

// The readers are imported on use, so that a program with only packaged skills never loads a YAML parser.

/**
 * Loads the SKILL.yaml and SKILL.md folders at or below a path (or several), or a `skills.yaml` list with its executors.
 * It never throws for a bad skill: that one is in `problems`, with those that depend on it, and the rest load.
 */
export async function loadSkills(path: string | readonly string[], executors?: Executors): Promise<Loaded> {
  return typeof path === "string" && /\.(ya?ml|json)$/i.test(path)
    ? linked((await import("./load-list.js")).loadList(path, executors ?? {}))
    : loadSkillFolders([path].flat());
}

export async function loadSkillFolders(roots: readonly string[], options: FolderOptions = {}): Promise<Loaded> {
  return linked(await (await import("./load-folders.js")).loadFolders(roots, options));
}

function linked({ skills, problems }: Loaded): Loaded {
  // Any other name may be a tool or a skill that the host has yet to supply.
  const broken = new Set(problems.map(({ skill }) => skill));
  const { entries, refused } = link(skills, (name) => (broken.has(name) ? undefined : toTool(null)), true);
  return { skills: [...entries.values()].map(({ skill }) => skill), problems: [...problems, ...refused.values()] };
}

export interface Reload {
  /** The names of the skills that were added or replaced, and of those that were removed. */
  loaded: string[];
  removed: string[];
  /** Edits that were not taken. The version before them is still serving. */
  problems: Problem[];
}

/**
 * Puts the skills under `root` in a runtime and keeps them current until `close`. `onReload` hears of the first load too.
 * Executors load at once here: the old code must already be in memory when a broken edit replaces it on disk.
 */
export async function watchSkills(
  root: string,
  runtime: Runtime,
  onReload: (reload: Reload) => void,
): Promise<{ close(): Promise<void> }> {
  return (await import("./watch.js")).watchFolders(root, runtime, onReload);
}
