import type { Problem } from "@skills/core";
import { readWorkspace, type Workspace, type WorkspaceOptions } from "../graph/workspace.js";
import { checkCycles } from "./cycles.js";
import { checkDescriptions } from "./descriptions.js";
import { withDrafts } from "./drafts.js";
import { type Finding, relativeTo } from "./findings.js";
import { createLayering, type Layer } from "./layers.js";
import { checkDependencies, checkPackages, checkSafetyTags } from "./packages.js";
import { checkRanges } from "./ranges.js";
import { checkReleases } from "./releases.js";
import { checkWorkflows, type Supplied } from "./workflows.js";

export interface CheckOptions extends WorkspaceOptions {
  /** Which members may use which, top layer first. Default: any may use any. */
  layers?: readonly Layer[];
  /** The contract of a skill that the host supplies, such as an MCP tool. */
  supplied?: Supplied;
}

/** Files are relative to the root. The check has passed if there are no problems. */
export interface CheckResult {
  skills: number;
  packages: number;
  problems: Problem[];
  warnings: Problem[];
}

/** Everything that is wrong with a repo, at once. It changes nothing, and needs no build. */
export async function check(root: string, options: CheckOptions = {}): Promise<CheckResult> {
  return checkWorkspace(await readWorkspace(root, options), options);
}

export async function checkWorkspace(
  workspace: Workspace,
  { layers = [], supplied }: CheckOptions = {},
): Promise<CheckResult> {
  const { root, members, skills } = workspace;
  // The parser is a native library, which only this needs.
  const { checkImports } = await import("./imports.js");
  const layering = createLayering(layers);
  const reading = withDrafts(workspace);
  const calls = reading(["name", "version", "dependencies", "steps", "fallback"]);
  const findings: Finding[] = [
    ...workspace.problems,
    ...[...skills.values()]
      .flatMap(({ skill }) => skill.instructions?.warnings ?? [])
      .map((each) => ({ ...each, warning: true as const })),
    ...checkRanges(calls),
    ...checkPackages(reading([])),
    ...checkDependencies(calls, layering),
    ...checkSafetyTags(reading(["safety_tags"])),
    ...checkCycles(workspace),
    ...checkImports(reading([]), layering),
    ...(await checkWorkflows(reading("all"), supplied)),
    ...(await checkReleases(reading("all"))),
    ...checkDescriptions(reading(["description"])),
  ];
  return {
    skills: skills.size,
    packages: [...members.values()].filter(({ packageJson }) => packageJson).length,
    problems: findings.filter(({ warning }) => !warning).map((finding) => relativeTo(root, finding)),
    warnings: findings.filter(({ warning }) => warning).map((finding) => relativeTo(root, finding)),
  };
}
