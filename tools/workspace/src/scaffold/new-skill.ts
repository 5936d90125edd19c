import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineSkill, SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { isIgnoredName } from "@skills/core/tooling";
import { requirePnpmWorkspace } from "../graph/layout.js";
import { readWorkspace, type Workspace } from "../graph/workspace.js";
import { buildAfresh, install } from "../release/pnpm.js";
import { scopeOf, TOOLCHAIN_SCOPE } from "../release/registry-url.js";
import { findStep } from "./find-step.js";
import { type Scaffold, writeScaffold } from "./scaffold.js";
import { packageFiles, packageNameOf, type SkillSource } from "./skill-package.js";
import { codeSkill, promptSkill, type Sample, sampleStep, workflowSkill } from "./skill-samples.js";

export const SKILL_KINDS = ["code", "prompt", "workflow"] as const;

interface NewOptions {
  /** DOMAIN/NAME. */
  path: string;
  /** Default: code. */
  kind?: (typeof SKILL_KINDS)[number];
  /** The skills that a workflow calls, in order: the repository's, or published ones. With none, one is made too. */
  steps?: readonly string[];
}

export interface NewPlan extends Scaffold {
  skills: { name: string; package: string; path: string }[];
}

export function splitPath(path: string): { domain: string; name: string } {
  const [, domain, typed] = /^([a-z][a-z0-9_-]*)\/([^/]+)$/.exec(path) ?? [];
  if (!domain || !typed) {
    throw new SkillError("invalid_options", `"${path}" must be DOMAIN/NAME in lowercase, such as research/web_search.`);
  }
  return { domain, name: typed.replaceAll("-", "_") };
}

export function packageNameIn(workspace: Workspace, skill: string): string {
  return packageNameOf(teamScope(workspace), skill);
}

export async function planNew(folder: string, { path, kind = "code", steps = [] }: NewOptions): Promise<NewPlan> {
  const { domain, name } = splitPath(path);
  const workspace = await readWorkspace(folder);
  const sample = (each: string): Sample => ({ domain, name: each, package: packageNameIn(workspace, each) });
  if (kind !== "workflow") return planSkills(workspace, [(kind === "code" ? codeSkill : promptSkill)(sample(name))]);
  if (steps.length > 0) {
    const found = await Promise.all(steps.map((step) => findStep(workspace, step)));
    requireNotOwnStep(
      name,
      found.map((step) => step.name),
    );
    return planSkills(workspace, [workflowSkill(sample(name), found)]);
  }
  const first = sample(`${name}_step`);
  return planSkills(workspace, [codeSkill(first), workflowSkill(sample(name), [sampleStep(first)])]);
}

/** Plans a package around each source, whoever wrote its manifest. */
export function planSkills(workspace: Workspace, sources: readonly SkillSource[]): NewPlan {
  requirePnpmWorkspace(workspace);
  const scope = teamScope(workspace);
  const plan: NewPlan = { root: workspace.root, files: [], skills: [] };
  for (const source of sources) {
    const { domain, name } = source;
    const skill = { name, package: packageNameOf(scope, name), path: `skills/${domain}/${name}` };
    requireFree(workspace, skill);
    const files = Object.entries(packageFiles(workspace, skill.package, source));
    plan.files.push(...files.map(([file, text]) => ({ path: `${skill.path}/${file}`, text })));
    plan.skills.push(skill);
  }
  return plan;
}

/** Writes the skills, and links and builds them for their tests. Returns false if the project is not installed yet. */
export async function applyNew(plan: NewPlan): Promise<boolean> {
  await writeScaffold(plan);
  if (!existsSync(join(plan.root, "node_modules"))) return false;
  try {
    await install(plan.root);
    await buildAfresh(
      plan.root,
      plan.skills.map((skill) => skill.package),
    );
    return true;
  } catch (error) {
    const written = plan.skills.map(({ path }) => path).join(" and ");
    throw new SkillError("install_failed", `${written} is written, but not built. ${messageOf(error)}`);
  }
}

export function requireNotOwnStep(name: string, steps: readonly string[]): void {
  if (steps.includes(name))
    throw new SkillError("already_exists", `${name} is one of the workflow's steps. Choose another name.`);
}

function teamScope({ packageJson, skills }: Workspace): string {
  const names = [packageJson?.name ?? "", ...[...skills.values()].map(({ name }) => name)];
  return names.map(scopeOf).find(Boolean) ?? TOOLCHAIN_SCOPE;
}

export function requireFree(
  { root, members, skills }: Workspace,
  { name, package: packageName, path }: NewPlan["skills"][0],
): void {
  try {
    // The core owns the rules for a name.
    defineSkill({ name, description: name, execute: () => null });
  } catch (error) {
    throw new SkillError("invalid_options", messageOf(error).replace(`defineSkill(${name}):`, "The skill's"));
  }
  const ignored = path.split("/").find(isIgnoredName);
  if (ignored)
    throw new SkillError(
      "invalid_options",
      `A folder named ${ignored} is never searched for skills. Choose another name.`,
    );
  const taken = (skills.get(name) ?? members.get(packageName))?.path ?? (existsSync(join(root, path)) && path);
  if (taken) throw new SkillError("already_exists", `${taken} already exists. Choose another name than ${name}.`);
}
