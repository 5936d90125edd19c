import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isSkill, type Loaded, loadSkills } from "@skills/core";
import { importPackage, installedFolder, MANIFEST_NAME, problemsOf, readPackageJson } from "@skills/core/tooling";
import type { Arguments } from "./arguments.js";
import type { Settings } from "./settings.js";

export function skillFolders(given: Arguments, settings: Settings): string[] {
  const named = given.values("skills");
  return named.length > 0 ? named : [...(existsSync("skills") ? ["skills"] : []), ...(settings.skills ?? [])];
}

/** The skills in ./skills, the settings' folders and the project's packages; or, with `--skills`, only those. */
export async function findSkills(given: Arguments, settings: Settings): Promise<Loaded> {
  const loaded = await loadSkills(skillFolders(given, settings));
  if (given.values("skills").length > 0) return loaded;
  if (existsSync("package.json")) await addPackages(loaded, process.cwd());

  // Set by the package that an install from git makes, whose skills the project's package.json cannot list.
  const bundled = process.env.AGENT_SKILLS_BUNDLED;
  if (bundled) {
    const taken = new Set([...loaded.skills.map(({ name }) => name), ...loaded.problems.map(({ skill }) => skill)]);
    const { skills, problems } = await addPackages({ ...loaded, skills: [], problems: [] }, bundled);
    loaded.skills.push(...skills.filter(({ name }) => !taken.has(name)));
    loaded.problems.push(...problems);
  }
  return loaded;
}

/** Adds the skills among the packages that `project` depends on. */
async function addPackages(loaded: Loaded, project: string): Promise<Loaded> {
  const files = [...loaded.skills.map(({ source }) => source), ...loaded.problems.flatMap(({ file }) => file ?? [])];
  const { dependencies, devDependencies } = readPackageJson(project);
  for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
    const folder = installedFolder(name, project);
    // Only a package that carries a manifest is imported: the project's other dependencies must not run.
    if (!folder || !readdirSync(folder).some((file) => MANIFEST_NAME.test(file))) continue;
    // A workspace links its own folders into node_modules, and those have loaded from source already.
    if (files.some((file) => resolve(dirname(file)) === realpathSync(folder))) continue;
    try {
      const skill = await importPackage(name, project);
      if (!isSkill(skill)) throw new TypeError("its default export is not a skill. Build it with agent-skills build.");
      // The user means the folder, so a package must not quietly stand in while that is broken.
      const broken = loaded.problems.find((problem) => problem.skill === skill.name);
      if (broken) throw new Error(`the name ${skill.name} is taken by ${broken.file}. Rename one.`);
      loaded.skills.push(skill);
    } catch (error) {
      loaded.problems.push(...problemsOf(error, name));
    }
  }
  return loaded;
}
