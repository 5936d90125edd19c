import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import manifestSchema from "../../skill.schema.json" with { type: "json" };
import { messageOf } from "../errors.js";
import type { Manifest } from "../manifest/manifest.js";
import { parseManifest } from "../manifest/parse-manifest.js";
import { fullVersion } from "../manifest/version.js";
import { problemsError } from "../problem.js";
import { PROMPT } from "../prompt/render.js";
import type { Issue, JsonSchema } from "../schema/json-schema.js";
import { type PackageJson, packageOf, readPackageJson } from "./package-json.js";
import { type Instructions, INSTRUCTIONS_FOLDER, SKILL_MD_NAME } from "./skill-md/instructions.js";
import { readText } from "./text-file.js";
import { readYaml } from "./yaml-file.js";

/** A skill's folder, read and checked. None of its code has run. */
export interface SkillFolder {
  folder: string;
  /** The path of SKILL.yaml, or of the SKILL.md of a folder that has none. */
  file: string;
  manifest: Manifest;
  templates: Record<string, string>;
  executorFile?: string;
  /** The SKILL.md folder that it is, or that it holds in place of an executor. */
  instructions?: Instructions;
  packageJson?: PackageJson;
  /** The npm package of each dependency that package.json lists. */
  packages: Record<string, string>;
}

/** `names` are those in the folder, sorted, if the caller has just listed it. */
export type ReadFolder = (folder: string, names?: string[]) => Promise<SkillFolder>;

/** The files of a skill's folder that are parsed. Of any other, only the name is read. */
export const CONTRACT_FILE = /^(package\.json|skill\.(ya?ml|md)|prompt\.md|.*\.j2)$/i;
export const MANIFEST_NAME = /^skill\.ya?ml$/i;
export const MANIFEST_SCHEMA = manifestSchema as JsonSchema;

interface Parts extends Pick<SkillFolder, "file" | "executorFile" | "packageJson"> {
  promptFile?: string;
  instructionsFile?: string;
}

/** The SKILL.md of a folder, unless it has a SKILL.yaml, which comes first. */
export function skillMdIn(folder: string): string | undefined {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? skillMdAmong(readdirSync(folder).sort(), folder) : undefined;
}

function skillMdAmong(names: readonly string[], folder: string): string | undefined {
  const name = names.find((each) => SKILL_MD_NAME.test(each));
  return name && !names.some((each) => MANIFEST_NAME.test(each)) ? join(folder, name) : undefined;
}

/** A path to a SKILL.md means its folder. */
export function folderOf(path: string): string {
  return SKILL_MD_NAME.test(basename(path)) ? dirname(path) : path;
}

/** Reads a folder that must be in the agentskills.io format. It throws the folder's problems. */
export async function readSkillMdFolder(path: string): Promise<SkillFolder & { instructions: Instructions }> {
  const folder = folderOf(path);
  const file = skillMdIn(folder);
  if (!file)
    throw folderError(folder, "this is not a SKILL.md folder. Name one that holds SKILL.md, and no SKILL.yaml.");
  const { readSkillMd } = await import("./skill-md/read-skill-md.js");
  // Its package.json, if it has one, is for its scripts.
  return { folder, file, templates: {}, packages: {}, ...readSkillMd(file) };
}

/** Which file of a folder is which. It throws if that is not clear. */
export function partsOf(folder: string, names = readdirSync(folder).sort()): Parts {
  function only(pattern: RegExp): string | undefined {
    const [name, other] = names.filter((each) => pattern.test(each));
    if (other) throw folderError(folder, `it holds both ${name} and ${other}. Keep one.`);
    return name && join(folder, name);
  }
  const file = only(MANIFEST_NAME);
  if (!file) throw folderError(folder, "it has no SKILL.yaml. Add one, or a SKILL.md.");
  const executorFile = only(/^execute\.m?[jt]s$/i);
  const promptFile = only(/^prompt\.md$/i);
  const packageJson = names.includes("package.json") ? readPackageJson(folder) : undefined;
  const holdsInstructions = !executorFile && !promptFile && names.includes(INSTRUCTIONS_FOLDER);
  const instructionsFile = holdsInstructions ? skillMdIn(join(folder, INSTRUCTIONS_FOLDER)) : undefined;
  return { file, executorFile, promptFile, instructionsFile, packageJson };
}

/** Throws the folder's problems. */
export async function readSkillFolder(folder: string, names = readdirSync(folder).sort()): Promise<SkillFolder> {
  if (skillMdAmong(names, folder)) return readSkillMdFolder(folder);
  const { file, executorFile, promptFile, instructionsFile, packageJson } = partsOf(folder, names);
  const yaml = readYaml(file, MANIFEST_SCHEMA);
  const { manifest, issues } = parseManifest(yaml.value, Boolean(executorFile ?? instructionsFile));
  const statesVersion = Boolean(Object(yaml.value).version);
  const found = manifest
    ? [...folderIssues(manifest, Boolean(executorFile ?? promptFile ?? instructionsFile), statesVersion && packageJson)]
    : issues;
  if (!manifest || found.length > 0) {
    const skill: unknown = Object(yaml.value).name;
    throw problemsError(
      found.map((issue) => ({ ...yaml.problem(issue, "invalid_skill"), skill: skill ? String(skill) : undefined })),
    );
  }

  const templateFiles = names.filter((name) => /\.j2$/i.test(name)).map((name) => [name, join(folder, name)]);
  const templates: Record<string, string> = {};
  for (const [name, path] of promptFile ? [[PROMPT, promptFile], ...templateFiles] : templateFiles) {
    templates[name!] = readText(path!);
    // Without a model, prompt.md is guidance that the agent reads as it is.
    if (name !== PROMPT || manifest.dependencies.includes("model"))
      await checkTemplate(path!, templates[name!]!, manifest.name);
  }
  if (promptFile && !executorFile && !manifest.steps && !templates[PROMPT]!.trim()) {
    const message = `${promptFile}: it is empty, and is all that the model would be sent. Write the prompt.`;
    throw problemsError([{ code: "invalid_skill", skill: manifest.name, file: promptFile, message }]);
  }
  const instructions = instructionsFile ? (await readSkillMdFolder(instructionsFile)).instructions : undefined;
  return { folder, file, templates, executorFile, instructions, packageJson, ...withPackage(manifest, packageJson) };
}

/** A package's version and ranges are those of its package.json. */
export function withPackage(manifest: Manifest, packageJson?: PackageJson): Pick<SkillFolder, "manifest" | "packages"> {
  const packages: Record<string, string> = {};
  const ranges = { ...manifest.ranges };
  const optional: string[] = [];
  for (const dependency of manifest.dependencies) {
    const listed = packageOf(packageJson, dependency);
    if (listed) packages[dependency] = listed.name;
    if (listed?.range) ranges[dependency] = listed.range;
    if (listed?.optional) optional.push(dependency);
  }
  const version = packageJson?.version ?? manifest.version;
  return { manifest: { ...manifest, version, ranges, ...(optional.length > 0 && { optional }) }, packages };
}

function* folderIssues(
  manifest: Manifest,
  hasFile: boolean,
  packageJson: PackageJson | undefined | false,
): Generator<Issue> {
  if (!manifest.steps && !hasFile) {
    yield { path: [], message: "gives no way to run. Add execute.ts or prompt.md beside it, or steps." };
  }
  if (packageJson && packageJson.version && packageJson.version !== fullVersion(manifest.version)) {
    yield {
      path: ["version"],
      message: `is ${manifest.version}, but package.json has ${packageJson.version}. Make them equal.`,
    };
  }
}

async function checkTemplate(file: string, source: string, skill: string): Promise<void> {
  if (!/\{[{%#]/.test(source)) return;
  const { parseJinja } = await import("../prompt/jinja.js");
  try {
    parseJinja(source);
  } catch (error) {
    const message = `${file}: this is not valid Jinja. ${messageOf(error)}. Close each {{ }} and {% %} block.`;
    throw problemsError([{ code: "template_error", skill, file, message }]);
  }
}

function folderError(folder: string, text: string): Error {
  return problemsError([{ code: "invalid_skill", file: folder, message: `${folder}: ${text}` }]);
}
