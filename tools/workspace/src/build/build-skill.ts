import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadSkills, type Problem } from "@skills/core";
import { findSkillFolders, problemsError, problemsOf, readSkillFolder, type SkillFolder } from "@skills/core/tooling";
import { bundle } from "./bundle.js";
import { checkPackage } from "./check-package.js";
import { checkTypes } from "./check-types.js";
import { declarationsOf } from "./declarations.js";
import { importsOf } from "./imports.js";
import { README_MARK, readmeOf } from "./readme.js";

export interface Built {
  name: string;
  version: string;
  package: string;
  folder: string;
}

/** Builds one skill's folder into its `dist`. The skills that it depends on must be built first. It throws its problems. */
export async function buildSkill(folder: string): Promise<Built> {
  const skill = await readSkillFolder(folder);
  checkPackage(skill);
  const imports = await importsOf(skill);
  // The registry's own checks, against the installed dependencies: ranges, and the fit of a workflow's steps.
  const { problems } = await loadSkills(folder);
  if (problems.length > 0) throw problemsError(problems);

  const dist = join(folder, "dist");
  await rm(dist, { recursive: true, force: true });
  await mkdir(dist);
  for (const [name, text] of Object.entries(declarationsOf(skill, imports))) await writeFile(join(dist, name), text);
  // The entry is written last, so that a failed build leaves nothing that could be imported or published.
  await checkTypes(skill);
  await bundle(skill, imports);
  await writeReadme(skill);
  const { name, version } = skill.manifest;
  return { name, version, package: skill.packageJson!.name!, folder };
}

/** Builds every skill package under the roots, each after those that it depends on. A plain folder needs no build. */
export async function buildSkills(roots: readonly string[]): Promise<{ built: Built[]; problems: Problem[] }> {
  const found = roots.map(findSkillFolders);
  const problems = found.flatMap((each) => each.problems);
  const waiting = new Map<string, SkillFolder>();
  for (const folder of found.flatMap((each) => each.folders)) {
    try {
      const skill = await readSkillFolder(folder);
      if (skill.packageJson) waiting.set(skill.packageJson.name ?? folder, skill);
    } catch (error) {
      problems.push(...problemsOf(error, folder));
    }
  }

  const built: Built[] = [];
  async function build(name: string): Promise<void> {
    const skill = waiting.get(name);
    if (!skill) return;
    waiting.delete(name);
    for (const dependency of Object.values(skill.packages)) await build(dependency);
    await buildSkill(skill.folder).then(
      (result) => built.push(result),
      (error) => problems.push(...problemsOf(error, skill.file)),
    );
  }
  for (const name of waiting.keys()) await build(name);
  return { built, problems };
}

async function writeReadme(skill: SkillFolder): Promise<void> {
  const file = join(skill.folder, "README.md");
  const existing = await readFile(file, "utf8").catch(() => README_MARK);
  if (existing.includes(README_MARK)) await writeFile(file, readmeOf(skill));
}
