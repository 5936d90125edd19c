import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fullVersion } from "@skills/core/internal";
import { installedFolder, readPackageJson } from "@skills/core/tooling";
import semver from "semver";
import { type Declared, declaredIn, splitSpec } from "../graph/declared.js";
import type { Member } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { atDependency, type Finding, inPackageJson, problemAt } from "./findings.js";

/** Every dependency has a bounded range, and resolves to a version in it. */
export function* checkRanges(workspace: Workspace): Generator<Finding> {
  const { root, members, manager } = workspace;
  const installed = existsSync(join(root, "node_modules"));
  const packages = [...members.values()].filter(({ packageJson }) => packageJson);
  if (!installed && packages.length > 0) {
    const message = `Nothing is installed, so packages from a registry were not checked. Run ${manager} install.`;
    yield { code: "not_installed", message, warning: true };
  }
  const versionIn = createVersionLookup();
  for (const member of members.values()) {
    for (const declared of declaredIn(member.packageJson)) {
      const fault = rangeFault(workspace, member, declared, { installed, versionIn });
      if (fault) yield problemAt(inPackageJson(member, declared.field, declared.name), ...fault);
    }
    if (member.skill && !member.packageJson) yield* checkPlainFolder(workspace, member);
  }
}

/** Whether every alternative of a range has an upper end. */
export function isBounded(range: string): boolean {
  if (semver.validRange(range) === null) return false;
  return new semver.Range(range).set.every((all) =>
    all.some(({ operator, value }) => value && !operator.startsWith(">")),
  );
}

interface Installation {
  installed: boolean;
  versionIn(name: string, member: Member): string | undefined;
}

type Fault = [code: string, text: string];

function rangeFault(
  workspace: Workspace,
  member: Member,
  declared: Declared,
  { installed, versionIn }: Installation,
): Fault | undefined {
  const { name, field } = declared;
  const catalog = /^catalog:(.*)/.exec(declared.spec)?.[1];
  const spec = catalog === undefined ? declared.spec : workspace.catalogs[catalog || "default"]?.[name]?.toString();
  if (spec === undefined) {
    return ["invalid_range", `${name} is not in the catalog "${declared.spec}". Add it in pnpm-workspace.yaml.`];
  }
  const { target, range } = splitSpec(name, spec);
  const local = workspace.members.get(target)?.packageJson;
  const prefix = spec.startsWith("workspace:") ? "workspace:" : "";
  if (prefix && !local) {
    return [
      "missing_dependency",
      `${name} is "${spec}", but no workspace package has that name. Add it, or remove this line.`,
    ];
  }
  // Packing turns these two into ranges from the current version.
  if (prefix && ["^", "~"].includes(range)) return undefined;

  const version = local ? local.version : versionIn(name, member);
  const better = `"${prefix}^${version ?? "1.2.0"}"${catalog === undefined ? "" : " in pnpm-workspace.yaml"}`;
  if (!isBounded(range)) {
    return [
      "invalid_range",
      `${name} is "${spec}", which is not a bounded range of versions. Write one such as ${better}.`,
    ];
  }
  if (version === undefined) {
    const mayBeAbsent = !installed || field === "optionalDependencies" || field === "peerDependencies";
    if (local) return ["version_mismatch", `${name} needs ${range}, but has no version. Give its package.json one.`];
    return mayBeAbsent
      ? undefined
      : ["missing_dependency", `${name} is not installed. Run ${workspace.manager} install.`];
  }
  if (semver.satisfies(version, range)) {
    // Without the prefix, pnpm installs a published copy, and the tests would never meet the workspace's own.
    const copy = local && !prefix && installedFolder(name, member.folder);
    if (!copy || realpathSync(copy) === realpathSync(workspace.members.get(target)!.folder)) return undefined;
    const fix = workspace.manager === "pnpm" ? `Write "workspace:${range}", and run` : "Run";
    return [
      "invalid_range",
      `${name} is installed from a registry, not from this workspace. ${fix} ${workspace.manager} install.`,
    ];
  }
  const found = local
    ? `the workspace has ${version}. Write ${better}, and adapt to what changed.`
    : `${version} is installed. Run ${workspace.manager} install.`;
  return ["version_mismatch", `${name} must be ${range}, but ${found}`];
}

/** Most members link to the same few packages, so each is read once. */
function createVersionLookup(): Installation["versionIn"] {
  const versions = new Map<string, string | undefined>();
  return (name, { folder }) => {
    const found = installedFolder(name, folder);
    if (!found) return undefined;
    const real = realpathSync.native(found);
    if (!versions.has(real)) versions.set(real, readPackageJson(found).version);
    return versions.get(real);
  };
}

/** With no package.json, ranges are written in SKILL.yaml, as in `web_search@^1.2.0`. */
function* checkPlainFolder({ skills }: Workspace, member: Member): Generator<Finding> {
  for (const [name, range] of Object.entries(member.skill!.manifest.ranges)) {
    const version = skills.get(name)?.skill.manifest.version;
    const better = `${name}@^${fullVersion(version ?? "1.2.0")}`;
    if (!isBounded(range)) {
      const text = `${name}@${range} is not a bounded range of versions. Write one such as ${better}.`;
      yield problemAt(atDependency(member, name), "invalid_range", text);
    } else if (version && !semver.satisfies(fullVersion(version), range)) {
      const text = `${name} must be ${range}, but it is ${version}. Write ${better}, and adapt to what changed.`;
      yield problemAt(atDependency(member, name), "version_mismatch", text);
    }
  }
}
