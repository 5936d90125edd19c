import { readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";

export const MOST_FILES = 5000;
const NOT_CONTENT = /^(\.|(node_modules|__pycache__|venv)$)/;
/** Adding cases must neither change the contract nor show them to the model. */
const CASES_FILE = /^eval\.ya?ml$/i;

/** The real path of a file in a folder. Undefined if it is gone, or if a link leads out of the folder or to a hidden file. */
export function realPathIn(folder: string, path: string): string | undefined {
  try {
    const real = realpathSync.native(join(folder, path));
    const inner = relative(realpathSync.native(folder), real);
    // `..` counts as hidden.
    return isAbsolute(inner) || inner.split(sep).some((part) => NOT_CONTENT.test(part)) ? undefined : real;
  } catch {
    return undefined;
  }
}

/** A folder's files, the shallowest first, and the links that were not followed. It stops just past `MOST_FILES`. */
export function listFiles(folder: string): { files: string[]; strayLinks: string[] } {
  const [files, strayLinks, prefixes] = [[] as string[], [] as string[], [""]];
  for (const prefix of prefixes) {
    const entries = readdirSync(join(folder, prefix), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = prefix + entry.name;
      if (NOT_CONTENT.test(entry.name) || CASES_FILE.test(path)) continue;
      if (entry.isDirectory()) prefixes.push(`${path}/`);
      else if (entry.isFile()) files.push(path);
      else if (entry.isSymbolicLink()) {
        const real = realPathIn(folder, path);
        (real && statSync(real).isFile() ? files : strayLinks).push(path);
      }
      if (files.length > MOST_FILES) return { files, strayLinks };
    }
  }
  return { files, strayLinks };
}
