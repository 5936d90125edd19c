import type { Workspace } from "../graph/workspace.js";
import { jsonText, linesText } from "./scaffold.js";
import { NODE_RANGE, toolchainRange } from "./toolchain.js";

/** What makes one skill differ from the next. */
export interface SkillSource {
  domain: string;
  name: string;
  /** Default: 1.0.0. */
  version?: string;
  /** Default: the repository's. */
  license?: string;
  /** SKILL.yaml, at that version, and whatever else it runs and is tested with. */
  files: Record<string, string>;
  /** The packages of the skills and tools that it calls, with their ranges unless they are in the workspace. */
  dependencies?: Record<string, string | undefined>;
}

export const FIRST_VERSION = "1.0.0";

export function packageNameOf(scope: string, skill: string): string {
  return `${scope}/${skill.replaceAll("_", "-")}`;
}

/** The source's files and the package around them, by name. */
export function packageFiles(
  workspace: Workspace,
  name: string,
  { files, dependencies, version = FIRST_VERSION, license }: SkillSource,
): Record<string, string> {
  function rangeOf(dependency: string): string {
    const local = workspace.members.get(dependency)?.packageJson?.version;
    return dependencies?.[dependency] ?? (local ? `workspace:^${local}` : toolchainRange(dependency));
  }
  const ranges = (names: string[]): object => Object.fromEntries(names.sort().map((each) => [each, rangeOf(each)]));
  return {
    ...files,
    "package.json": jsonText({
      name,
      version,
      license: license ?? workspace.packageJson?.license,
      files: ["dist", "SKILL.yaml", "prompt.md", "skills", "CHANGELOG.md"],
      type: "module",
      exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" }, "./package.json": "./package.json" },
      scripts: { build: "build-skill" },
      dependencies: ranges(["@skills/core", ...Object.keys(dependencies ?? {})]),
      devDependencies: ranges(["@skills/workspace"]),
      engines: { node: NODE_RANGE },
    }),
    "CHANGELOG.md": linesText(`# ${name}`, "", `## ${version}`, "", "First release."),
  };
}
