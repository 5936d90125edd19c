import { type Exit, succeeded, tryProgram } from "./programs.js";

/** The project's own pnpm, which must not start an install of its own before a script. */
export function pnpm(root: string, args: readonly string[], cwd: string = root): Promise<Exit> {
  return tryProgram("pnpm", ["--config.verify-deps-before-run=false", ...args], { cwd, project: root });
}

/** Brings the lockfile and node_modules in line with the package.json files. */
export async function install(root: string, { frozen = false } = {}): Promise<void> {
  const lockfile = frozen ? "--frozen-lockfile" : "--no-frozen-lockfile";
  succeeded(await pnpm(root, ["install", lockfile]), "install_failed", "pnpm install failed.");
}

/** Builds the packages after their dependencies. No cache is used: one that restores files leaves stale ones behind. */
export async function buildAfresh(root: string, names: readonly string[]): Promise<void> {
  if (names.length === 0) return;
  const exit = await pnpm(root, [...names.map((name) => `--filter=${name}...`), "run", "--if-present", "build"]);
  succeeded(exit, "build_failed", "The build failed.");
}
