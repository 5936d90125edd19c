import { readdirSync } from "node:fs";
import { join } from "node:path";
import manifestSchema from "../../skill.schema.json" with { type: "json" };
import { messageOf } from "../errors.js";
import type { Manifest } from "../manifest/manifest.js";
import { parseManifest } from "../manifest/parse-manifest.js";
import { fullVersion } from "../manifest/version.js";
import { problemsError } from "../problem.js";
import { PROMPT } from "../prompt/render.js";
import type { Issue, JsonSchema } from "../schema/json-schema.js";
import { type PackageJson, packageOf, readPackageJson } from "./package-json.js";
import { readText } from "./text-file.js";
import { readYaml } from "./yaml-file.js";

/** A skill's folder, read and checked. None of its code has run. */
export interface SkillFolder {
  folder: string;
  /** The path of SKILL.yaml. */
  file: string;
  manifest: Manifest;
  templates: Record<string, string>;
  executorFile?: string;
  packageJson?: PackageJson;
  /** The npm package of each dependency that package.json lists. */
  packages: Record<string, string>;
}

export const MANIFEST_NAME = /^skill\.ya?ml$/i;
export const MANIFEST_SCHEMA = manifestSchema as JsonSchema;

type Parts = Pick<SkillFolder, "file" | "executorFile" | "packageJson"> & { names: string[]; promptFile?: string };

/** Which file of a folder is which. It throws if that is not clear. */
export function partsOf(folder: string): Parts {
  const names = readdirSync(folder).sort();
  function only(pattern: RegExp): string | undefined {
    const [name, other] = names.filter((each) => pattern.test(each));
    if (other) throw folderError(folder, `it holds both ${name} and ${other}. Keep one.`);
    return name && join(folder, name);
  }
  const file = only(MANIFEST_NAME);
  if (!file) throw folderError(folder, "it has no SKILL.yaml. Add one.");
  const executorFile = only(/^execute\.m?[jt]s$/i);
  const promptFile = only(/^prompt\.md$/i);
  const packageJson = names.includes("package.json") ? readPackageJson(folder) : undefined;
  return { names, file, executorFile, promptFile, packageJson };
}

/** Throws the folder's problems. */
export async function readSkillFolder(folder: string): Promise<SkillFolder> {
  const { names, file, executorFile, promptFile, packageJson } = partsOf(folder);
  const yaml = readYaml(file, MANIFEST_SCHEMA);
  const { manifest, issues } = parseManifest(yaml.value, executorFile !== undefined);
  const statesVersion = Boolean(Object(yaml.value).version);
  const found = manifest
    ? [...folderIssues(manifest, Boolean(executorFile ?? promptFile), statesVersion && packageJson)]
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
  return { folder, file, templates, executorFile, packageJson, ...withPackage(manifest, packageJson) };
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
