import type { Problem } from "@skills/core";
import { readWorkspace, type Workspace, type WorkspaceOptions } from "../graph/workspace.js";
import { checkCycles } from "./cycles.js";
import { checkDescriptions } from "./descriptions.js";
import { type Finding, relativeTo } from "./findings.js";
import { checkPackages } from "./packages.js";
import { checkRanges } from "./ranges.js";
import { checkReleases } from "./releases.js";
import { checkWorkflows } from "./workflows.js";

export type CheckOptions = WorkspaceOptions;

/** Files are relative to the root. The check has passed if there are no problems. */
export interface CheckResult {
  skills: number;
  packages: number;
  problems: Problem[];
  warnings: Problem[];
}

/** Everything that is wrong with a repo, at once. It changes nothing, and needs no build. */
export async function check(root: string, options: CheckOptions = {}): Promise<CheckResult> {
  return checkWorkspace(await readWorkspace(root, options));
}

export async function checkWorkspace(workspace: Workspace): Promise<CheckResult> {
  const { root, members, skills } = workspace;
  const findings: Finding[] = [
    ...workspace.problems,
    ...checkRanges(workspace),
    ...checkPackages(workspace),
    ...checkCycles(workspace),
    ...(await checkWorkflows(workspace)),
    ...(await checkReleases(workspace)),
    ...checkDescriptions(workspace),
  ];
  return {
    skills: skills.size,
    packages: [...members.values()].filter(({ packageJson }) => packageJson).length,
    problems: findings.filter(({ warning }) => !warning).map((finding) => relativeTo(root, finding)),
    warnings: findings.filter(({ warning }) => warning).map((finding) => relativeTo(root, finding)),
  };
}
