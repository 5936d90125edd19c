import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@skills/core/internal";
import { MANIFEST_NAME, type PackageJson } from "@skills/core/tooling";
import semver from "semver";
import { isBuildOutput } from "../build/output.js";
import { roleOf } from "../files/file-role.js";
import type { Member } from "../graph/member.js";
import { type Comparison, compareContracts, leastBump } from "./compare-contracts.js";
import { differencesOf } from "./differences.js";
import { manifestAt, packageJsonAt } from "./manifest-at.js";
import { baselineOf, tagOf } from "./tags.js";

/** How a package differs from its last release. */
export interface Unreleased extends Comparison {
  /** The version of that release. */
  baseline: string;
  tag: string;
  /** What differs and would ship, relative to the package. Empty if there is nothing to release. */
  files: string[];
}

/** Compares members with their release tags. One that has no release to compare with is left out. */
export async function readUnreleased(
  root: string,
  members: readonly Member[],
  releases: ReadonlyMap<string, readonly string[]>,
): Promise<Map<string, Unreleased>> {
  const tagged = members.flatMap((member) => {
    const version = semver.valid(member.packageJson?.version);
    const baseline = version && baselineOf(version, releases.get(member.name) ?? []);
    if (!baseline) return [];
    const tag = tagOf(member.name, baseline);
    return { member, baseline, tag, path: member.path, revision: `refs/tags/${tag}` };
  });
  const result = new Map<string, Unreleased>();
  for (const [{ member, baseline, tag, revision }, differing] of await differencesOf(root, tagged)) {
    const files = await onlyShipped(root, revision, member, differing);
    const contractEdited = files.some((file) => MANIFEST_NAME.test(file));
    const comparison = contractEdited ? await compareWith(root, revision, member, baseline) : undefined;
    result.set(member.name, { baseline, tag, files, bump: "patch", changes: [], ...comparison });
  }
  return result;
}

async function onlyShipped(root: string, revision: string, member: Member, differing: string[]): Promise<string[]> {
  const { path, packageJson } = member;
  const files = differing.filter((file) => roleOf(file) === "source" && !isBuildOutput(member, file));
  if (!files.includes("package.json")) return files;
  // Releasing a tool rewrites the devDependencies of those that use it, and that gives their users nothing new.
  const shipped = (json?: PackageJson): PackageJson => ({ ...json, devDependencies: undefined });
  const same = isDeepStrictEqual(shipped(await packageJsonAt(root, revision, path)), shipped(packageJson));
  return same ? files.filter((file) => file !== "package.json") : files;
}

async function compareWith(
  root: string,
  revision: string,
  member: Member,
  baseline: string,
): Promise<Comparison | undefined> {
  if (!member.skill) return undefined;
  try {
    return compareContracts(await manifestAt(root, revision, member), member.skill.manifest);
  } catch (error) {
    const reason = `cannot be compared with its last release, which counts as breaking. ${messageOf(error)}`;
    const changes = [{ field: "the contract", path: [], breaking: true, reason }];
    return { bump: leastBump(baseline, changes), changes };
  }
}
