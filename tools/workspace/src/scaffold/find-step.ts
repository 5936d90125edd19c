import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { type Manifest, SkillError } from "@skills/core";
import { parseManifest, suggest } from "@skills/core/internal";
import { MANIFEST_NAME, packageOf, readYaml } from "@skills/core/tooling";
import type { Member } from "../graph/member.js";
import { findMember } from "../graph/queries.js";
import type { Workspace } from "../graph/workspace.js";
import { openRegistry } from "../release/registry.js";
import { scopeOf, TOOLCHAIN_SCOPE } from "../release/registry-url.js";
import { configuredRegistry } from "../release/scopes.js";
import { withScratch } from "../files/scratch.js";
import { download } from "../release/tarball.js";
import { packageNameOf } from "./skill-package.js";

/** A skill that a new workflow calls. */
export interface Step extends Pick<Manifest, "name" | "inputs" | "output" | "safety_tags" | "timeout"> {
  package: string;
  /** Absent for a package of the workspace. */
  range?: string;
}

/** The repository's skill of that name, or else a published one. Nothing is installed, and none of its code runs. */
export async function findStep(workspace: Workspace, wanted: string): Promise<Step> {
  let member: Member;
  try {
    member = findMember(workspace, wanted);
  } catch {
    return publishedStep(workspace, wanted);
  }
  if (member.skill && member.packageJson) return { ...member.skill.manifest, package: member.name };
  throw new SkillError("invalid_options", `A step must be a skill with a package.json, and ${member.path} is not.`);
}

async function publishedStep({ root, packageJson, skills }: Workspace, wanted: string): Promise<Step> {
  const dependencies = { ...packageJson?.devDependencies, ...packageJson?.dependencies };
  const name = scopeOf(wanted)
    ? wanted
    : (packageOf({ dependencies }, wanted)?.name ?? packageNameOf(TOOLCHAIN_SCOPE, wanted));
  const missing = (more: string): SkillError =>
    new SkillError("not_found", `There is no skill "${wanted}" here${more}.${suggest(wanted, skills.keys())}`);
  if (!/^@[\w.-]+\/[\w.-]+$/.test(name)) throw missing(". Give a skill's name, or a package such as @acme/greet");
  const url = await configuredRegistry(root, scopeOf(name)!);
  if (!url) throw missing(`, and .npmrc names no ${scopeOf(name)}:registry to fetch it from`);

  // The token for releases may belong to another registry.
  const registry = await openRegistry(root, [], { registry: url, token: "" });
  const { latest } = await registry.published(name);
  if (!latest) throw missing(`, and no ${name} at ${url}`);
  return withScratch(async (scratch) => {
    const { contents } = await download(registry, name, latest, scratch);
    const file = (await readdir(contents)).find((each) => MANIFEST_NAME.test(each));
    const { value } = file ? readYaml(join(contents, file)) : { value: undefined };
    const { manifest } = parseManifest({ ...Object(value), version: latest }, !Object(value).steps);
    if (!manifest) throw new SkillError("invalid_options", `A step must be a skill, and ${name}@${latest} is not.`);
    return { ...manifest, package: name, range: `^${latest}` };
  });
}
