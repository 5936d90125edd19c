// Writes the agentskills.io format, strictly: the reference validator refuses any field that the spec does not name.
import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Instructions, isRecord, type Manifest } from "@skills/core";
import { clip, oneLine } from "@skills/core/internal";
import type { SkillFolder } from "@skills/core/tooling";
import { type ScaffoldFile, writeScaffold } from "../scaffold/scaffold.js";
import { howToRun, type Reach } from "./how-to-run.js";
import { SKILL_MD_MARK } from "./output.js";

const SPEC_FIELDS = new Set(["name", "description", "license", "compatibility", "allowed-tools", "metadata"]);

export interface SkillMdSource {
  manifest: Manifest;
  /** Given, the skill is written as the SKILL.md folder that it was made of. */
  instructions?: Instructions;
  license?: unknown;
  reach: Reach;
}

export function specNameOf(skill: string): string {
  return skill.split("_").filter(Boolean).join("-");
}

/** The files of a skill's folder in the agentskills.io format, each under the folder's name. SKILL.md is first. */
export function skillMdFiles({ manifest, instructions, license, reach }: SkillMdSource): ScaffoldFile[] {
  const name = specNameOf(manifest.name);
  const given = instructions?.fields ?? { compatibility: "Needs Node.js 20.19 or newer, and a POSIX shell." };
  const tools = given["allowed-tools"];
  const fields = {
    description: clip(oneLine(manifest.description), 1024),
    license: textOf(given.license ?? license),
    compatibility: clip(textOf(given.compatibility), 500),
    "allowed-tools": Array.isArray(tools) ? tools.map(textOf).join(" ") : textOf(tools),
  };
  const metadata = {
    // Fields from outside the spec have their place here.
    ...Object.fromEntries(Object.entries(given).filter(([field]) => !SPEC_FIELDS.has(field))),
    ...(isRecord(given.metadata) && given.metadata),
    version: manifest.version,
  };
  const lines = [
    "---",
    SKILL_MD_MARK,
    `name: ${scalar(name)}`,
    ...Object.entries(fields).flatMap(([field, value]) => (value ? `${field}: ${scalar(value)}` : [])),
    "metadata:",
    ...Object.entries(metadata).map(([key, value]) => `  ${scalar(key)}: ${scalar(textOf(value))}`),
    "---",
    "",
    instructions?.body ?? howToRun(manifest, reach),
  ];
  const copies = (instructions?.files ?? []).map((path) => ({
    path: `${name}/${path}`,
    text: "",
    from: join(dirname(instructions!.file), path),
  }));
  return [{ path: `${name}/SKILL.md`, text: `${lines.join("\n")}\n` }, ...copies];
}

/** Whether a folder is absent or was generated, so that nobody's work is lost with it. */
export async function isReplaceable(folder: string): Promise<boolean> {
  if (!existsSync(folder)) return true;
  const text = await readFile(join(folder, "SKILL.md"), "utf8").catch(() => undefined);
  return text === undefined ? (await readdir(folder)).length === 0 : text.includes(SKILL_MD_MARK);
}

/** Writes a package's skills/NAME/, where installers look. */
export async function writeSkillMd({ folder, manifest, instructions, packageJson }: SkillFolder): Promise<void> {
  const root = join(folder, "skills");
  const own = join(root, specNameOf(manifest.name));
  // The entry reads its files from here, so a skill made of instructions always needs today's.
  if (instructions) await rm(own, { recursive: true, force: true });
  // One under an earlier name goes too.
  for (const name of existsSync(root) ? await readdir(root) : []) {
    if (existsSync(join(root, name, "SKILL.md")) && (await isReplaceable(join(root, name))))
      await rm(join(root, name), { recursive: true });
  }
  if (existsSync(join(own, "SKILL.md"))) return;
  const reach = { package: packageJson!.name! };
  await writeScaffold({ root, files: skillMdFiles({ manifest, instructions, license: packageJson!.license, reach }) });
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : value ? JSON.stringify(value) : "";
}

/** Plain where that is safe. The reference reader ends the front matter at any `---`, even in quotes, so none is left. */
function scalar(text: string): string {
  if (/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/.test(text)) return text;
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/(?<=--)-|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
