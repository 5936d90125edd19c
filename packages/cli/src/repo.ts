import { resolve } from "node:path";
import { findRoot, type Layer, pathFrom, readWorkspace, type Workspace } from "@skills/workspace";
import type { Arguments } from "./arguments.js";
import { skillFolders } from "./find-skills.js";
import { readSettings } from "./settings.js";

export interface Repo {
  workspace: Workspace;
  /** The settings, as `check`, `affected` and `planTasks` take them. */
  options: { layers?: Layer[]; ignore?: string[]; within?: string[] };
}

/** The skill repo that the working folder is in. Its root becomes the working folder, unless `--skills` is given. */
export async function openRepo(given: Arguments): Promise<Repo> {
  const named = given.values("skills");
  if (named.length === 0) process.chdir(findRoot("."));
  const settings = await readSettings();
  const workspace = await readWorkspace(".", { skills: skillFolders(given, settings) });
  const within = named.length > 0 ? named.map((folder) => pathFrom(workspace.root, resolve(folder))) : undefined;
  return { workspace, options: { ...settings.workspace, within } };
}
