import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadSkills } from "@skills/core";
import { problemsError } from "@skills/core/internal";
import { readSkillFolder, type SkillFolder } from "@skills/core/tooling";
import { bundle } from "./bundle.js";
import { checkPackage } from "./check-package.js";
import { checkTypes } from "./check-types.js";
import { declarationsOf } from "./declarations.js";
import { importsOf } from "./imports.js";
import { writeInstructionEntry } from "./instruction-entry.js";
import { README_MARK } from "./output.js";
import { readmeOf } from "./readme.js";
import { openReceipt } from "./receipt.js";
import { writeSkillMd } from "./skill-md.js";

interface Built {
  name: string;
  version: string;
  package: string;
  folder: string;
}

/** Builds one skill's folder into its `dist`. The skills that it depends on must be built first. It throws its problems. */
export async function buildSkill(folder: string): Promise<Built> {
  const receipt = openReceipt(folder);
  const skill = await readSkillFolder(folder);
  checkPackage(skill);
  const imports = await importsOf(skill);
  // The registry's own checks, against the installed dependencies: ranges, and the fit of a workflow's steps.
  const { problems } = await loadSkills(folder);
  if (problems.length > 0) throw problemsError(problems);

  const dist = join(folder, "dist");
  await rm(dist, { recursive: true, force: true });
  await mkdir(dist);
  for (const [name, text] of Object.entries(declarationsOf(skill, imports))) await writeFile(join(dist, name), text);
  // The entry is written last, so that a failed build leaves nothing that could be imported or published.
  await checkTypes(skill);
  await writeSkillMd(skill);
  if (skill.instructions) await writeInstructionEntry(skill, receipt.note);
  else await bundle(skill, imports, receipt.note);
  receipt.write();
  await writeReadme(skill);
  const { name, version } = skill.manifest;
  return { name, version, package: skill.packageJson!.name!, folder };
}

async function writeReadme(skill: SkillFolder): Promise<void> {
  const file = join(skill.folder, "README.md");
  const existing = await readFile(file, "utf8").catch(() => README_MARK);
  if (existing.includes(README_MARK)) await writeFile(file, readmeOf(skill));
}
