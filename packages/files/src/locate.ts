import { existsSync, lstatSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { SkillError } from "@skills/core";
import { systemFault } from "./fault.js";
import { expandHome, holds, type Root } from "./roots.js";
import { isVisible, namesBetween, type Rules, rulesAbove, rulesIn } from "./visibility.js";

/** A file or folder that has passed the guards. */
export interface Place {
  /** With links resolved. */
  path: string;
  root: string;
  isFolder: boolean;
  /** Those of the folders above it. */
  rules: Rules;
}

/** The guard for any path from outside. A refusal does not tell whether the file exists. */
export async function locate(asked: string, roots: readonly Root[]): Promise<Place> {
  if (typeof asked !== "string" || asked === "" || asked.includes("\0")) {
    throw new SkillError("invalid_input", "The path is empty or malformed. Give one such as notes/plan.md.");
  }
  const shown = asked.slice(0, 200);
  const refuse = (why: string) => new SkillError("permission_denied", `${shown} ${why}`);

  const spellings = roots
    .map(({ real }) => resolve(real, expandHome(asked)))
    .filter((path) => roots.some(({ given, real }) => holds(given, path) || holds(real, path)));
  const spelled = spellings.find(existsSync) ?? spellings[0];
  try {
    const path = spelled && resolveLinks(spelled);
    // The innermost root decides, so a hidden folder can be opened by making it a root.
    const root = roots
      .flatMap(({ real }) => (path && holds(real, path) ? real : []))
      .toSorted()
      .at(-1);
    if (!path || !root) {
      throw refuse("is outside the folders that may be read. Add its folder to AGENT_SKILLS_FILE_ROOTS or the roots.");
    }
    const exists = existsSync(path);
    const isFolder = exists && lstatSync(path).isDirectory();
    let rules = await rulesAbove(root);
    let reached = root;
    for (const name of namesBetween(root, path)) {
      rules = await rulesIn(reached, rules);
      reached = join(reached, name);
      if (!isVisible(name, reached, reached !== path || isFolder, rules)) {
        throw refuse("is hidden or ignored, so it is never read. Move it, or change the .gitignore that lists it.");
      }
    }
    if (!exists) throw new SkillError("not_found", `${shown} does not exist in the folders that may be read.`);
    return { path, root, isFolder, rules };
  } catch (cause) {
    if (cause instanceof SkillError) throw cause;
    const { code, reason } = systemFault(cause);
    throw new SkillError(code, `${shown}: ${reason}`, { cause });
  }
}

/** Resolves as much of the path as exists. */
function resolveLinks(path: string): string {
  let existing = path;
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  return join(realpathSync.native(existing), relative(existing, path));
}
