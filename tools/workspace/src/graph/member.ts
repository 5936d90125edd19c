import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Problem } from "@skills/core";
import { problemsOf } from "@skills/core/internal";
import {
  MANIFEST_NAME,
  type PackageJson,
  type ReadFolder,
  readPackageJson,
  readSkillFolder,
  type SkillFolder,
  skillMdIn,
} from "@skills/core/tooling";

/** A workspace package, or a plain skill folder. */
export interface Member {
  /** The package's name. A plain folder has its skill's. */
  name: string;
  /** Absolute. */
  folder: string;
  /** The same relative to the root, with forward slashes. */
  path: string;
  /** A plain folder has none. */
  packageJson?: PackageJson;
  /** Absent if it is no skill, or one that could not be read: `Workspace.problems` then says why. */
  skill?: SkillFolder;
  /** The members that it needs in any way, devDependencies included. */
  dependencies: string[];
  /** Those of them that it needs once installed. */
  runtimeDependencies: string[];
  /** The members whose `dependencies` hold it. */
  dependents: string[];
}

export type SkillMember = Member & { skill: SkillFolder };

/** Reads one folder, as far as it can be read. Its edges are left empty. `listing` is given if it was found as a skill. */
export async function readMember(
  root: string,
  path: string,
  listing: string[] | undefined,
  readFolder: ReadFolder = readSkillFolder,
): Promise<{ member: Member; problems: Problem[] }> {
  const folder = join(root, path);
  const isSkill = listing !== undefined || readdirSync(folder).some((file) => MANIFEST_NAME.test(file));
  let problems: Problem[] = [];
  const fail = (error: unknown): undefined => void (problems = problemsOf(error, folder));
  const skill = isSkill ? await readFolder(folder, listing).catch(fail) : undefined;
  let packageJson = skill?.packageJson;
  try {
    // The package.json of a SKILL.md folder is for its scripts.
    const isUnread = !skill && existsSync(join(folder, "package.json")) && !(isSkill && skillMdIn(folder));
    if (isUnread) packageJson = readPackageJson(folder);
  } catch (error) {
    fail(error);
  }
  const name = String(packageJson?.name ?? skill?.manifest.name ?? problems[0]?.skill ?? basename(folder));
  const member = { name, folder, path, packageJson, skill, dependencies: [], runtimeDependencies: [], dependents: [] };
  return { member, problems };
}

export function isPublished({ packageJson }: Member): boolean {
  return Boolean(packageJson?.version) && !packageJson?.private;
}
