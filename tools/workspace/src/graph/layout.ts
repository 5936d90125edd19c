import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { SkillError } from "@skills/core";
import { type PackageJson, readPackageJson, readYaml } from "@skills/core/tooling";
import { globSync } from "tinyglobby";

/** What the package manager is told about the repo. */
export interface Layout {
  manager: "pnpm" | "npm";
  /** The root's own. */
  packageJson?: PackageJson;
  /** The folders of the workspace packages, relative to the root. Undefined if the repo is no workspace. */
  packagePaths?: string[];
  /** pnpm's shared ranges, by catalog and package. The unnamed catalog is `default`. */
  catalogs: Record<string, Record<string, string> | undefined>;
}

/** It throws the problems of a root file that cannot be read. */
export function readLayout(root: string): Layout {
  const packageJson = existsSync(join(root, "package.json")) ? readPackageJson(root) : undefined;
  const pnpmFile = join(root, "pnpm-workspace.yaml");
  const pnpm = existsSync(pnpmFile) ? Object(readYaml(pnpmFile).value) : undefined;
  const patterns: unknown = pnpm?.packages ?? Object(packageJson?.workspaces).packages ?? packageJson?.workspaces;
  return {
    manager: pnpm || existsSync(join(root, "pnpm-lock.yaml")) ? "pnpm" : "npm",
    packageJson,
    packagePaths: Array.isArray(patterns) ? findPackages(root, patterns.map(String)) : undefined,
    catalogs: { default: pnpm?.catalog, ...pnpm?.catalogs },
  };
}

export function isPnpmWorkspace({ manager, packagePaths }: Layout): boolean {
  return manager === "pnpm" && Boolean(packagePaths);
}

export function requirePnpmWorkspace(workspace: Layout & { root: string }): void {
  if (isPnpmWorkspace(workspace)) return;
  throw new SkillError(
    "no_workspace",
    `${workspace.root} has no pnpm-workspace.yaml that lists packages. Go to the top of a skills repository, or make one with agent-skills init.`,
  );
}

function findPackages(root: string, patterns: string[]): string[] {
  const files = globSync(
    patterns.map((pattern) => `${pattern.replace(/\/$/, "")}/package.json`),
    { cwd: root, ignore: ["**/node_modules/**"], expandDirectories: false },
  );
  return files
    .map((file) => posix.dirname(file))
    .filter((path) => path !== ".")
    .sort();
}
