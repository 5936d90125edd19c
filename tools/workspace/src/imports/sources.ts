import { readdirSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";

const CODE = /\.[cm]?[jt]sx?$/;
const NOT_SOURCE = /^(\.|(node_modules|dist|coverage|templates|fixtures|__fixtures__)$)/;

/** The code files of a member, relative to the root. A member inside it has its own, and `isMember` tells those. */
export function* sourceFiles(root: string, folder: string, isMember: (path: string) => boolean): Generator<string> {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = posix.join(folder, entry.name);
    if (NOT_SOURCE.test(entry.name)) continue;
    if (entry.isDirectory() && !isMember(path)) yield* sourceFiles(root, path, isMember);
    else if (entry.isFile() && CODE.test(entry.name)) yield path;
  }
}

/** The files that a relative import may mean, likeliest first. TypeScript writes `./a.js` for a.ts. */
export function candidatesOf(importer: string, specifier: string): string[] {
  const path = posix.join(posix.dirname(importer), specifier);
  const bare = [path, posix.join(path, "index")].flatMap((stem) => [".ts", ".tsx", ".js"].map((end) => stem + end));
  return [path, path.replace(/\.([cm]?)js$/, ".$1ts"), path.replace(/\.jsx?$/, ".tsx"), ...bare];
}

/** The npm package that an import names. Node's own modules, URLs and aliases such as `#db` or `@/db` name none. */
export function packageNameOf(specifier: string): string | undefined {
  return isBuiltin(specifier) ? undefined : /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0];
}
