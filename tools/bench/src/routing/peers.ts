import { execSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const CACHE: string = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));

/** Installs exact versions into a folder outside the lockfile, once, and gives that folder. No install script runs. */
export function install(name: string, dependencies: Record<string, string>): string {
  const folder = join(CACHE, [name, ...Object.values(dependencies)].join("-"));
  if (existsSync(join(folder, "package-lock.json"))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module", dependencies }));
  execSync("npm install --ignore-scripts --no-audit --no-fund", { cwd: folder, stdio: ["ignore", 2, 2] });
  return folder;
}

/** Runs `export … from` lines as a module of that folder, so that they resolve to its packages. */
export function importIn(folder: string, source: string): ReturnType<typeof JSON.parse> {
  const file = join(folder, "exports.mjs");
  writeFileSync(file, source);
  return import(pathToFileURL(file).href);
}
