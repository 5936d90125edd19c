import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors.js";
import type { Problem } from "../problem.js";
import { folderOf, MANIFEST_NAME } from "./skill-folder.js";
import { SKILL_MD_NAME } from "./skill-md/instructions.js";

/** A SKILL.md in these is a sample that its parent skill shows. */
const RESOURCES = /^(assets|examples?|references?|scripts|templates?|tests?)$/i;

export function isIgnoredName(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "dist";
}

interface Found {
  folders: string[];
  /** The sorted names in each folder that was searched, so that it need not be listed again. */
  listings: Map<string, string[]>;
  problems: Problem[];
}

/** The skill folders at or below `root`, in a fixed order. One that has code but no manifest counts, to be reported. */
export function findSkillFolders(root: string): Found {
  const folders: string[] = [];
  const listings = new Map<string, string[]>();
  const problems: Problem[] = [];
  const seen = new Set<string>();

  function search(folder: string, real?: string, inSkillMd = false): void {
    let entries: Dirent[];
    try {
      real ??= realpathSync.native(folder);
      if (seen.has(real)) return;
      seen.add(real);
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      const reason = Object(error).code === "ENOENT" ? "there is no such folder." : messageOf(error);
      return void problems.push({ code: "invalid_file", file: folder, message: `${folder}: ${reason}` });
    }
    const names = entries.map(({ name }) => name);
    listings.set(folder, names);
    if (names.some((name) => MANIFEST_NAME.test(name))) return void folders.push(folder);
    const before = folders.length;
    // Collections nest SKILL.md folders, so the search goes on below one.
    const isSkillMd = names.some((name) => SKILL_MD_NAME.test(name));
    if (isSkillMd) folders.push(folder);
    for (const entry of entries) {
      const path = join(folder, entry.name);
      // A dangling link is searched too, so that it is reported.
      const isFolder = entry.isSymbolicLink()
        ? !statSync(path, { throwIfNoEntry: false })?.isFile()
        : entry.isDirectory();
      if (!isFolder || isIgnoredName(entry.name)) continue;
      if (isSkillMd && RESOURCES.test(entry.name)) continue;
      // Its reader reports a dangling link in a SKILL.md folder.
      if ((isSkillMd || inSkillMd) && !existsSync(path)) continue;
      search(path, entry.isDirectory() ? join(real, entry.name) : undefined, isSkillMd || inSkillMd);
    }
    const looksLikeSkill = names.some((name) => /^(execute\.m?[jt]s|prompt\.md|skill\..*)$/i.test(name));
    if (looksLikeSkill && !inSkillMd && folders.length === before) folders.push(folder);
  }
  // Spelt as its skills' paths will be, which `join` tidies.
  search(join(folderOf(root), ".").replace(/(?<=.)[\\/]$/, ""));
  return { folders, listings, problems };
}
