import { suggest } from "@skills/core/internal";
import semver from "semver";
import { isPublished, type SkillMember } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { type Bump, bumpBetween, covers, highest } from "../semver/bump.js";
import { type Changeset, readChangesets } from "../semver/changesets.js";
import { explainBump } from "../semver/explain.js";
import { readHistory } from "../semver/tags.js";
import { readUnreleased, type Unreleased } from "../semver/unreleased.js";
import { atText, type Finding, inManifest, inPackageJson, problemAt } from "./findings.js";
import { checkHistory } from "./history.js";

interface Claim {
  file: string;
  bump: Bump;
}

/** Every skill that changed since its last release has a changeset, and that claims at least the computed bump. */
export async function checkReleases(workspace: Workspace): Promise<Finding[]> {
  const { root } = workspace;
  const { changesets, problems } = await readChangesets(root);
  const findings: Finding[] = [...problems, ...unknownPackages(workspace, changesets)];
  const published: SkillMember[] = [];
  for (const member of [...workspace.skills.values()].filter(isPublished)) {
    const { version } = member.packageJson!;
    if (semver.valid(version) === version) published.push(member);
    else
      findings.push(
        problemAt(
          inPackageJson(member, "version"),
          "invalid_skill",
          `version is "${version}". Write one such as 1.0.0.`,
        ),
      );
  }
  if (published.length === 0) return findings;

  const history = await readHistory(root);
  findings.push(...(await checkHistory(published, history)));

  const claims = new Map<string, Claim[]>();
  for (const { file, releases: claimed } of changesets) {
    for (const { name, type } of claimed) claims.set(name, [...(claims.get(name) ?? []), { file, bump: type }]);
  }
  const unreleased = await readUnreleased(root, published, history.releases);
  for (const member of published) {
    const change = unreleased.get(member.name);
    if (change?.files.length) findings.push(...checkClaims(workspace, member, change, claims.get(member.name) ?? []));
  }
  return findings;
}

function* checkClaims(
  workspace: Workspace,
  member: SkillMember,
  change: Unreleased,
  claims: Claim[],
): Generator<Finding> {
  const { name, version } = member.skill.manifest;
  // Versioning consumes the changesets, so until the tag is made the new version itself is the claim.
  const versioned = bumpBetween(change.baseline, version);
  const claimed = highest([versioned, ...claims.map(({ bump }) => bump)]);
  if (covers(claimed, change.bump)) return;

  const needs = `needs a ${change.bump} release after ${change.baseline}: ${explainBump(workspace, member.name, change)}`;
  const claim = claims.find(({ bump }) => bump === claimed);
  if (claim) {
    const text = `this claims ${claimed}, but ${name} ${needs} Write ${change.bump} here, or undo the change.`;
    yield problemAt({ ...atText(claim.file, member.name), skill: name }, "bump_too_small", text);
  } else if (versioned !== "none") {
    const text = `${version} is a ${versioned} release, but ${name} ${needs} Run agent-skills change ${name}, or undo the change.`;
    yield problemAt(inPackageJson(member, "version"), "bump_too_small", text);
  } else {
    const text = `${name} has no changeset, and ${needs} Run agent-skills change ${name}.`;
    yield problemAt(inManifest(member, "version"), "missing_changeset", text);
  }
}

function* unknownPackages({ members }: Workspace, changesets: Changeset[]): Generator<Finding> {
  for (const { file, releases } of changesets) {
    for (const { name } of releases.filter((release) => !members.get(release.name)?.packageJson)) {
      const text = `there is no package ${name}. Correct the name, or remove the line.${suggest(name, members.keys())}`;
      yield problemAt(atText(file, name), "invalid_changeset", text);
    }
  }
}
