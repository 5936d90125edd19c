import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { decodeText } from "./formats/plain.js";
import { readBytes } from "./read-bytes.js";
import { pathInside } from "./roots.js";

/** A later file overrules an earlier one. */
const IGNORE_FILES = [".git/info/exclude", ".gitignore", ".ignore"];
const MAX_IGNORE_BYTES = 1024 * 1024;
/** Dot files, the lock files of Word and Excel, and installed packages. */
const HIDDEN = /^(\.|~\$|node_modules$)/i;

/** The ignore patterns in force in a folder, the nearest first. */
export type Rules = readonly { folder: string; patterns: Ignore }[];

export function isVisible(name: string, path: string, isFolder: boolean, rules: Rules): boolean {
  return !HIDDEN.test(name) && !isIgnored(path, isFolder, rules);
}

function isIgnored(path: string, isFolder: boolean, rules: Rules): boolean {
  for (const { folder, patterns } of rules) {
    const inside = pathInside(folder, path).normalize();
    const { ignored, unignored } = patterns.test(isFolder ? `${inside}/` : inside);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Adds a folder's own patterns. Throws if they cannot be read, since nothing in it is then known to be visible. */
export async function rulesIn(folder: string, outer: Rules): Promise<Rules> {
  let patterns: Ignore | undefined;
  for (const file of IGNORE_FILES.map((name) => join(folder, name)).filter(existsSync)) {
    const stats = statSync(file);
    if (!stats.isFile()) continue;
    if (stats.size > MAX_IGNORE_BYTES) throw new Error(`its ${basename(file)} is over 1 MiB`);
    const text = await decodeText(readBytes(file, stats));
    (patterns ??= ignore({ allowRelativePaths: true })).add(text.normalize());
  }
  return patterns ? [{ folder, patterns }, ...outer] : outer;
}

/** What the repository around a root ignores. If that is the root itself, the host's choice of it wins. */
export async function rulesAbove(root: string): Promise<Rules> {
  let folder = root;
  while (!existsSync(join(folder, ".git"))) {
    if (folder === dirname(folder)) return [];
    folder = dirname(folder);
  }
  let rules: Rules = [];
  for (const name of namesBetween(folder, root)) {
    rules = await rulesIn(folder, rules);
    folder = join(folder, name);
    if (isIgnored(folder, true, rules)) return [];
  }
  return rules;
}

export const namesBetween = (folder: string, path: string): string[] =>
  relative(folder, path).split(sep).filter(Boolean);
