import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** The folder that Node would load a package from. NODE_PATH is left out: it differs from one shell to the next. */
export function installedFolder(name: string, from: string): string | undefined {
  for (let folder = from; ; folder = dirname(folder)) {
    const candidate = join(folder, "node_modules", name);
    if (existsSync(join(candidate, "package.json"))) return candidate;
    if (folder === dirname(folder)) return undefined;
  }
}
