import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { SkillFolder } from "@skills/core/tooling";
import { specNameOf } from "./skill-md.js";

/** Writes dist/index.js for a skill made of a SKILL.md folder. It holds the instructions, and finds the files beside it. */
export async function writeInstructionEntry(skill: SkillFolder, onRead: (file: string) => void): Promise<void> {
  const { folder, manifest, packageJson } = skill;
  const { file, files } = skill.instructions!;
  for (const path of [file, ...files.map((each) => join(dirname(file), each))]) onRead(path);
  const data = {
    manifest,
    source: `${packageJson!.name}@${manifest.version}`,
    instructions: { ...skill.instructions, file: `../skills/${specNameOf(manifest.name)}/SKILL.md`, warnings: [] },
  };
  const lines = [
    'import { createInstructionSkill } from "@skills/core";',
    `export default createInstructionSkill({ ...JSON.parse(${JSON.stringify(JSON.stringify(data))}), base: import.meta.url });`,
  ];
  await writeFile(join(folder, "dist", "index.js"), `${lines.join("\n")}\n`);
}
