import { resolve } from "node:path";
import { type Layer, readWorkspace, type Workspace } from "@skills/workspace";
import { findRoot, pathFrom } from "@skills/workspace/internal";
import type { Arguments } from "../arguments.js";
import { skillFolders } from "../project/find-skills.js";
import { readSettings } from "../settings/settings.js";

export interface Repo {
  workspace: Workspace;
  /** The settings, as `check`, `affected` and `planTasks` take them. */
  options: { layers?: Layer[]; ignore?: string[]; within?: string[] };
}

/** The top of the skill repo that the working folder is in, or with `--skills` the working folder itself. */
export function rootOf(given: Arguments): string {
  return given.values("skills").length > 0 ? process.cwd() : findRoot(".");
}

/** Reads the skill repo, whose root becomes the working folder. */
export async function openRepo(given: Arguments): Promise<Repo> {
  const named = given.values("skills");
  process.chdir(rootOf(given));
  const settings = await readSettings();
  const workspace = await readWorkspace(".", { skills: skillFolders(given, settings), cache: true });
  const within = named.length > 0 ? named.map((folder) => pathFrom(workspace.root, resolve(folder))) : undefined;
  return { workspace, options: { ...settings.workspace, within } };
}
