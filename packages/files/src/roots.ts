import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, resolve, sep } from "node:path";
import { type Caller, SkillError } from "@skills/core";
import type { FilesOptions } from "./types.js";

export interface Root {
  /** Absolute, as the host spelled it. */
  given: string;
  real: string;
}

export async function rootsFor(caller: Caller | undefined, { roots = defaultRoots() }: FilesOptions): Promise<Root[]> {
  // A function that knows nothing of this caller must not open the default roots to them.
  const folders: unknown = typeof roots === "function" ? ((await roots(caller)) ?? []) : roots;
  if (!Array.isArray(folders) || !folders.every((folder) => typeof folder === "string" && folder !== "")) {
    throw new SkillError("invalid_options", 'The files option roots must be a list of folders, such as ["./docs"].');
  }
  if (folders.length === 0) {
    throw new SkillError("permission_denied", "No folder is open to this caller. Add one to the files option roots.");
  }
  return folders.map(toRoot);
}

function defaultRoots(): string[] {
  const listed = (process.env.AGENT_SKILLS_FILE_ROOTS ?? "").split(delimiter).flatMap((entry) => entry.trim() || []);
  return listed.length > 0 ? listed : ["."];
}

function toRoot(folder: string): Root {
  const given = resolve(expandHome(folder));
  let cause: unknown;
  try {
    if (statSync(given).isDirectory()) return { given, real: realpathSync.native(given) };
  } catch (error) {
    cause = error;
  }
  const fix = `Correct the files option roots, or AGENT_SKILLS_FILE_ROOTS (folders separated by "${delimiter}").`;
  throw new SkillError("invalid_options", `The root ${given} is not a folder that can be opened. ${fix}`, { cause });
}

export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** Both paths are absolute and normalised. */
export const holds = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** For a path that the folder holds. Many times faster than `relative`. */
export const pathInside = (folder: string, path: string): string =>
  path.slice(folder.endsWith(sep) ? folder.length : folder.length + 1);
