import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readPackageJson } from "@skills/core/tooling";

const MARKS = ["pnpm-workspace.yaml", "agent-skills.yaml", "agent-skills.yml", ".git"];

/** The top of the skill repo that a folder is in. Where nothing marks one, it is the folder itself. */
export function findRoot(start: string): string {
  // A built skill has a `skills` folder too, for its SKILL.md.
  if (existsSync(join(start, "skills")) && !existsSync(join(start, "SKILL.yaml"))) return resolve(start);
  for (let folder = resolve(start); folder !== dirname(folder); folder = dirname(folder)) {
    if (MARKS.some((mark) => existsSync(join(folder, mark)))) return folder;
    if (existsSync(join(folder, "package.json")) && readPackageJson(folder).workspaces) return folder;
  }
  return resolve(start);
}
