import { dirname, posix } from "node:path";
import { SkillError } from "../../errors.js";
import { suggest } from "../../nearest.js";
import { listOf } from "../../text.js";
import { realPathIn } from "./folder-files.js";
import type { Instructions } from "./instructions.js";

/** The ways in which instructions write "this skill's folder". */
export const OWN_FOLDER = /^(?:\$\{(?:CLAUDE_)?SKILL_DIR\}|\$(?:CLAUDE_)?SKILL_DIR|\{baseDir\})(?=\/|$)/;

/** One of the files that were listed on loading. A link is checked again, as it may have changed since. */
export function locate(
  instructions: Instructions,
  kind: "file" | "script",
  typed: string,
): { path: string; real: string } {
  const listed = kind === "file" ? instructions.files : instructions.scripts;
  const wanted = posix.normalize(typed.replaceAll("\\", "/").replace(OWN_FOLDER, "."));
  // Instructions written on a Mac or Windows often have a file's letter case wrong.
  const fold = (path: string): string => path.normalize().toLowerCase();
  const path = listed.includes(wanted) ? wanted : listed.find((each) => fold(each) === fold(wanted));
  const real = path && realPathIn(dirname(instructions.file), path);
  if (real) return { path, real };
  const hint = path
    ? " It was there when the skill loaded."
    : suggest(wanted, listed) || (listed.length > 0 ? ` It has ${listOf(listed)}.` : "");
  const message = `The folder of ${instructions.name} has no ${kind} ${JSON.stringify(typed.slice(0, 200))}.${hint}`;
  throw new SkillError("not_found", message, { acted: false });
}
