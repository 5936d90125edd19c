import { rm } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { SkillError } from "@skills/core";
import { type Scaffold, writeScaffold } from "../scaffold/scaffold.js";
import { isReplaceable, skillMdFiles, type SkillMdSource, specNameOf } from "./skill-md.js";

interface ExportPlan extends Scaffold {
  skills: { name: string; folder: string }[];
}

/** Plans one agentskills.io folder under `root` for each skill. It throws if that would replace someone's own work. */
export async function planExport(root: string, sources: readonly SkillMdSource[]): Promise<ExportPlan> {
  const skills = new Map<string, string>();
  for (const { manifest, instructions } of sources) {
    const folder = join(root, specNameOf(manifest.name));
    const refuse = (reason: string): Error => new SkillError("already_exists", `${folder} ${reason}`);
    if (skills.has(folder)) throw refuse(`would hold both ${skills.get(folder)} and ${manifest.name}. Rename one.`);
    if (instructions && (resolve(dirname(instructions.file)) + sep).startsWith(resolve(folder) + sep))
      throw refuse(`is where ${manifest.name} is loaded from. Choose another folder.`);
    if (!(await isReplaceable(folder))) throw refuse("was not written by export. Remove it, or choose another folder.");
    skills.set(folder, manifest.name);
  }
  return {
    root,
    files: sources.flatMap(skillMdFiles),
    skills: [...skills].map(([folder, name]) => ({ name, folder })),
  };
}

export async function applyExport(plan: ExportPlan): Promise<void> {
  for (const { folder } of plan.skills) await rm(folder, { recursive: true, force: true });
  await writeScaffold(plan);
}
