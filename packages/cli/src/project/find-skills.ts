import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { instructionsOf, isSkill, type Loaded, loadSkills, type Skill } from "@skills/core";
import { problemsOf } from "@skills/core/internal";
import {
  importPackage,
  installedFolder,
  loadSkillFolders,
  MANIFEST_NAME,
  openFolderCache,
  readPackageJson,
  type SkillFolder,
  skillMdIn,
} from "@skills/core/tooling";
import type { Arguments } from "../arguments.js";
import type { Settings } from "../settings/fields.js";

const LEAF_TOOLS = ["model", "http", "files", "queue"];

export function skillFolders(given: Arguments, settings: Settings): string[] {
  const named = given.values("skills");
  return named.length > 0 ? named : [...(existsSync("skills") ? ["skills"] : []), ...(settings.skills ?? [])];
}

/**
 * The skills in ./skills, the settings' folders and the project's packages; or, with `--skills`, only those.
 * Given `only`, it may leave out what those skills cannot call.
 */
export async function findSkills(given: Arguments, settings: Settings, only?: string[]): Promise<Loaded> {
  const isNamed = given.values("skills").length > 0;
  const cache = isNamed ? undefined : openFolderCache(".", "skills", import.meta.url);
  let enough: SkillFolder[] | undefined;
  const loaded = await loadSkillFolders(skillFolders(given, settings), {
    readFolder: cache?.read,
    choose: (read) => (enough = only && foldersFor(only, read)) ?? read,
  });
  cache?.save();
  if (isNamed || enough) return loaded;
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

/** The folders of these skills and of all that they call. Undefined if they need anything but a tool that calls no skill. */
function foldersFor(typed: string[], read: readonly SkillFolder[]): SkillFolder[] | undefined {
  // Of two with one name, the first is the one that serves.
  const manifests = new Map(read.toReversed().map(({ manifest }) => [manifest.name, manifest]));
  const reached = new Set(typed.map((name) => name.replaceAll("-", "_")));
  for (const name of reached) {
    const manifest = manifests.get(name);
    if (!manifest) return undefined;
    for (const each of manifest.dependencies) if (!LEAF_TOOLS.includes(each)) reached.add(each);
  }
  return read.filter(({ manifest }) => reached.has(manifest.name));
}

/** Adds the skills among the packages that `project` depends on. */
async function addPackages(loaded: Loaded, project: string): Promise<Loaded> {
  const files = [...loaded.skills.map(({ source }) => source), ...loaded.problems.flatMap(({ file }) => file ?? [])];
  // A workspace links its own folders into node_modules, and those have loaded from source already.
  const loadedFolders = new Set(files.map((file) => resolve(dirname(file))));
  const isLoaded = (folder: string): boolean => loadedFolders.has(realpathSync(folder));
  function add(skill: Skill, from: string): void {
    // The user means the folder, so a package must not quietly stand in while that is broken.
    const broken = loaded.problems.find((problem) => problem.skill === skill.name);
    if (!broken) return void loaded.skills.push(skill);
    loaded.problems.push(
      ...problemsOf(new Error(`the name ${skill.name} is taken by ${broken.file}. Rename one.`), from),
    );
  }
  const shipped: string[] = [];
  const { dependencies, devDependencies } = readPackageJson(project);
  for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
    const folder = installedFolder(name, project);
    if (!folder) continue;
    // Only a package that carries a manifest is imported: the project's other dependencies must not run.
    if (!readdirSync(folder).some((file) => MANIFEST_NAME.test(file))) {
      shipped.push(...skillMdFolders(folder).filter((each) => !isLoaded(each)));
      continue;
    }
    if (isLoaded(folder)) continue;
    try {
      const skill = await importPackage(name, project);
      if (!isSkill(skill)) throw new TypeError("its default export is not a skill. Build it with agent-skills build.");
      add(skill, name);
    } catch (error) {
      loaded.problems.push(...problemsOf(error, name));
    }
  }
  if (shipped.length === 0) return loaded;
  const more = await loadSkills(shipped);
  for (const skill of more.skills) add(skill, skill.source);
  loaded.problems.push(...more.problems);
  return loaded;
}

/** Where installers look in a package: skills/NAME/SKILL.md, or else SKILL.md at its top. */
function skillMdFolders(installed: string): string[] {
  const [top, inner] = [relative(".", installed), relative(".", join(installed, "skills"))];
  const names = statSync(inner, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(inner).sort() : [];
  const folders = names.map((name) => join(inner, name)).filter((folder) => skillMdIn(folder));
  return folders.length === 0 && skillMdIn(top) ? [top] : folders;
}

/** A SKILL.md may be asked for by the name that its file gives, such as `pdf-tools` for `pdf_tools`. */
export function nameOf(typed: string, { skills, problems }: Loaded): string {
  const known = [...skills.map(({ name }) => name), ...problems.map(({ skill }) => skill)];
  return (
    [typed, typed.replaceAll("-", "_")].find((name) => known.includes(name)) ??
    skills.find((skill) => instructionsOf(skill)?.name === typed)?.name ??
    typed
  );
}
