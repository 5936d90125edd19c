import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PRIVATE_FOLDER } from "./files.js";

/** Where state is kept, unless the host names another place. */
export function defaultHome(): string {
  return resolve(process.env.AGENT_SKILLS_HOME || ".agent-skills");
}

/** A folder for users' data, which only its owner may read, and which must not slip into a commit. */
export function createHome(folder: string): void {
  const file = join(folder, ".gitignore");
  // A full disk or a kill leaves the file empty.
  if (mkdirSync(folder, PRIVATE_FOLDER) || statSync(file, { throwIfNoEntry: false })?.size === 0)
    writeFileSync(file, "*\n");
}
