import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/**
 * The path of a program from conda-forge, which is installed on first use.
 * @param {string} spec The package, such as `nodejs=24`.
 * @param {string} command
 */
export function program(spec, command) {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "agent-skills-programs", spec.replaceAll(/\W+/g, "-"));
  const path = join(prefix, "bin", command);
  if (existsSync(path)) return path;
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  try {
    execFileSync("micromamba", [...args, spec], { stdio: ["ignore", 2, 2] });
  } catch (cause) {
    throw new Error(`${spec} did not install. It needs micromamba on the PATH, and conda-forge.`, { cause });
  }
  return path;
}
