import { type Problem, problemsOf } from "../problem.js";
import type { Skill } from "../skill.js";
import { findSkillFolders } from "./find-folders.js";
import { folderSkill, type OnImport } from "./folder-skill.js";
import { type ReadFolder, readSkillFolder, type SkillFolder } from "./skill-folder.js";

export interface Loaded {
  skills: Skill[];
  /** Why each skill that is not in `skills` was left out. */
  problems: Problem[];
}

export interface FolderOptions {
  /** It may be that of a cache. */
  readFolder?: ReadFolder;
  /** Which of the folders that were read to make skills of. Default: all. */
  choose?: (read: SkillFolder[]) => SkillFolder[];
}

interface LoadOptions extends FolderOptions {
  others?: Iterable<string>;
  onImport?: OnImport;
}

export async function loadFolders(
  roots: readonly string[],
  { readFolder = readSkillFolder, choose }: FolderOptions,
): Promise<Loaded> {
  const found = roots.map(findSkillFolders);
  const names = new Map(found.flatMap(({ folders, listings }) => folders.map((each) => [each, listings.get(each)])));
  const loaded = await loadEach([...names.keys()], {
    choose,
    readFolder: (folder) => readFolder(folder, names.get(folder)),
  });
  return { skills: loaded.skills, problems: [...found.flatMap(({ problems }) => problems), ...loaded.problems] };
}

/** Loads folders side by side, or beside the skills named in `others`. */
export async function loadEach(
  folders: readonly string[],
  { others = [], onImport, readFolder = readSkillFolder, choose = (read) => read }: LoadOptions,
): Promise<Loaded> {
  const problems: Problem[] = [];
  async function collect<From, To>(
    items: readonly From[],
    load: (item: From) => Promise<To>,
    name: (item: From) => string,
  ): Promise<To[]> {
    const results: To[] = [];
    for (const item of items) {
      await load(item).then(
        (result) => results.push(result),
        (error) => problems.push(...problemsOf(error, name(item))),
      );
    }
    return results;
  }

  const read = await collect<string, SkillFolder>(folders, readFolder, String);
  // A broken neighbour counts too: its dependents must not quietly run an older, built copy of it.
  const neighbours = new Set([
    ...others,
    ...read.map(({ manifest }) => manifest.name),
    ...problems.flatMap(({ skill }) => skill ?? []),
  ]);
  const skills = await collect(
    choose(read),
    (folder) => folderSkill(folder, neighbours, onImport),
    ({ file }) => file,
  );
  return { skills, problems };
}
