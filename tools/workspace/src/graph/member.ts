import { readdirSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import type { Problem } from "@skills/core";
import {
  MANIFEST_NAME,
  type PackageJson,
  problemsOf,
  readPackageJson,
  readSkillFolder,
  type SkillFolder,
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

/** Reads one folder, as far as it can be read. Its edges are left empty. */
export async function readMember(
  root: string,
  path: string,
  foundAsSkill: boolean,
): Promise<{ member: Member; problems: Problem[] }> {
  const folder = join(root, path);
  const files = readdirSync(folder);
  let packageJson: PackageJson | undefined;
  let skill: SkillFolder | undefined;
  let problems: Problem[] = [];
  try {
    if (files.includes("package.json")) packageJson = readPackageJson(folder);
    if (foundAsSkill || files.some((file) => MANIFEST_NAME.test(file))) skill = await readSkillFolder(folder);
  } catch (error) {
    problems = problemsOf(error, folder);
  }
  const name = String(packageJson?.name ?? skill?.manifest.name ?? problems[0]?.skill ?? basename(folder));
  const member = { name, folder, path, packageJson, skill, dependencies: [], runtimeDependencies: [], dependents: [] };
  return { member, problems };
}

/** A file's path from a folder, with forward slashes as git writes it. */
export function pathFrom(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, "/") || ".";
}

export function isPublished({ packageJson }: Member): boolean {
  return Boolean(packageJson?.version) && !packageJson?.private;
}
