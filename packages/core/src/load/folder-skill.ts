import { resolve } from "node:path";
import { createSkill } from "../create-skill.js";
import { messageOf } from "../errors.js";
import { problemsError } from "../problem.js";
import { isSkill, type Skill } from "../skill.js";
import type { ToolFactory } from "../tool.js";
import { importFresh } from "./import-fresh.js";
import { importPackage } from "./package-json.js";
import type { SkillFolder } from "./skill-folder.js";
import { createInstructionSkill } from "./skill-md/instruction-skill.js";

/** Hears of each file that a folder's executor imports. */
export type OnImport = (folder: string, file: string) => void;

/** A folder as a skill, with no build. A dependency that is one of `neighbours` is left for the registry to join. */
export async function folderSkill(
  read: SkillFolder,
  neighbours: ReadonlySet<string>,
  onImport?: OnImport,
): Promise<Skill> {
  const { folder, file, manifest, templates, executorFile, instructions } = read;
  if (instructions) return createInstructionSkill({ manifest, source: file, instructions });
  const resolved: Record<string, Skill | ToolFactory> = {};
  for (const [dependency, name] of Object.entries(read.packages)) {
    if (neighbours.has(dependency)) continue;
    try {
      const exported = await importPackage(name, folder);
      if (isSkill(exported) || typeof exported === "function") resolved[dependency] = exported as Skill | ToolFactory;
    } catch (error) {
      // The host may supply what is not installed. If it does not, the registry names it.
      if (Object(error).code === "MODULE_NOT_FOUND") continue;
      const message = `${file}: its dependency ${name} did not load. ${messageOf(error)}`;
      throw problemsError([{ code: "missing_dependency", skill: manifest.name, file, message }]);
    }
  }
  const load =
    executorFile === undefined
      ? undefined
      : () => importFresh(resolve(executorFile), (imported) => onImport?.(folder, imported));
  const home = executorFile === undefined ? undefined : { file: resolve(executorFile) };
  return createSkill({ manifest, source: file, templates, resolved, load, home });
}
