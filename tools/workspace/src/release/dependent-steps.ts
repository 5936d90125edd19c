// Whether workflows still fit a restored contract. It runs nothing, so a dry run can tell.
import type { Manifest } from "@skills/core";
import { checkWorkflows } from "../check/workflows.js";
import type { SkillMember } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { manifestAt } from "../semver/manifest-at.js";
import { tagOf } from "../semver/tags.js";
import type { Breakage } from "./dependent-refusal.js";
import type { PublishedDependent } from "./dependents.js";

/** The steps that fit today, and would not fit `restored`. */
export async function brokenSteps(workspace: Workspace, restored: Manifest): Promise<Breakage[]> {
  const known = (await checkWorkflows(workspace)).map(({ message }) => message);
  return (await checkWorkflows(withManifests(workspace, [restored]))).flatMap(({ message, skill }) => {
    const member = workspace.skills.get(skill ?? "");
    return member && skill !== restored.name && !known.includes(message)
      ? { name: member.name, evidence: message }
      : [];
  });
}

/** The same for the dependents as they were released. */
export async function brokenPublishedSteps(
  workspace: Workspace,
  restored: Manifest,
  published: readonly PublishedDependent[],
): Promise<Breakage[]> {
  if (published.length === 0) return [];
  const tags = new Map(published.map(({ name, version }) => [name, tagOf(name, version)]));
  const manifests: Manifest[] = [];
  for (const [name, tag] of tags) {
    const manifest = await manifestAt(workspace.root, tag, workspace.members.get(name)!).catch(() => undefined);
    if (manifest) manifests.push(manifest);
  }
  // A finding's file and line are those of the source, which says something else.
  return (await brokenSteps(withManifests(workspace, manifests), restored)).flatMap(({ name, evidence }) =>
    tags.has(name) ? { name, evidence: `${tags.get(name)}, as published: ${evidence.replace(/^.*?:\d+: /, "")}` } : [],
  );
}

function withManifests(workspace: Workspace, manifests: readonly Manifest[]): Workspace {
  const skills = new Map<string, SkillMember>(workspace.skills);
  for (const manifest of manifests) {
    const member = skills.get(manifest.name);
    if (member) skills.set(manifest.name, { ...member, skill: { ...member.skill, manifest } });
  }
  return { ...workspace, skills };
}
