import type { ComprehensiveRelease } from "@changesets/types";
import { SkillError } from "@skills/core";
import semver from "semver";
import { declaredIn } from "../graph/declared.js";
import type { Member } from "../graph/member.js";
import { createDraft, type Edit } from "./edits.js";
import { draftVersions } from "./next-versions.js";
import { planBumps } from "./plan-bumps.js";
import { admits, moveRanges } from "./ranges.js";
import { publishable, requireUpToDate, type Shipment, versionOf } from "./shipment.js";
import { type Selection, unpublished } from "./unpublished.js";

export interface PlannedRelease {
  name: string;
  /** Absent if package.json already holds the version, as in a first release. */
  from?: string;
  version: string;
  /** The text of its changesets. */
  changes: string[];
  /** False for a private package, which only gets its version, and in a version-only release. */
  publish: boolean;
}

export interface ReleasePlan {
  /** In dependency order. */
  releases: PlannedRelease[];
  edits: Edit[];
  /** Dependents whose range moves, and which get a changeset of their own. */
  followers: string[];
}

export async function planRelease(shipment: Shipment, selection: Selection): Promise<ReleasePlan> {
  const { root, workspace } = shipment;
  const { mode, changesets } = selection;
  const [isPublic, waiting] = [new Set(publishable(workspace)), await unpublished(shipment, selection)];
  const { bumps, implied } = await planBumps(shipment, selection, waiting);

  const releases: PlannedRelease[] = [];
  for (const member of workspace.members.values()) {
    const bump = bumps.find(({ name }) => name === member.name);
    if (!bump && !waiting.includes(member)) continue;
    if (isPublic.has(member)) requireUpToDate(member, await shipment.registry.published(member.name));
    if (bump && isPublic.has(member)) bump.newVersion = await unusedVersion(shipment, bump);
    releases.push({
      name: member.name,
      from: bump?.oldVersion,
      version: bump?.newVersion ?? versionOf(member),
      changes: [...changesets, ...implied]
        .filter(({ id }) => bump?.changesets.includes(id))
        .map(({ summary }) => summary),
      publish: isPublic.has(member) && mode !== "version-only",
    });
  }
  const outgoing = releases.filter(({ publish }) => publish).map(({ name }) => name);
  for (const name of outgoing) await requireDependencies(shipment, workspace.members.get(name)!, outgoing);

  const draft = createDraft(root);
  await draftVersions(workspace, draft, bumps, changesets, implied);
  const followers = await moveRanges(shipment, draft, new Map(bumps.map((bump) => [bump.name, bump.newVersion])));
  return { releases, edits: draft.edits(), followers };
}

/** A registry never takes a version twice, so one that was rolled back is passed over: 3.0.0 follows a bad 2.0.0. */
async function unusedVersion(
  { registry, tagged }: Shipment,
  { name, type, newVersion }: ComprehensiveRelease,
): Promise<string> {
  const taken = [...(await registry.published(name)).versions, ...(tagged.get(name) ?? [])];
  let version = newVersion;
  while (taken.includes(version)) version = semver.inc(version, type as semver.ReleaseType)!;
  return version;
}

async function requireDependencies(
  { workspace, registry }: Shipment,
  member: Member,
  outgoing: string[],
): Promise<void> {
  const missing: string[] = [];
  for (const declared of declaredIn(member.packageJson)) {
    const dependency = workspace.members.get(declared.target);
    if (!dependency?.packageJson || declared.field === "devDependencies" || outgoing.includes(dependency.name))
      continue;
    const range = semver.validRange(declared.range) ? declared.range : `^${versionOf(dependency)}`;
    const { versions } = await registry.published(dependency.name);
    if (!versions.some((version) => admits({ range }, version))) missing.push(`${dependency.name}@${range}`);
  }
  if (missing.length === 0) return;
  throw new SkillError(
    "unreleased_dependency",
    `${member.name} needs ${missing.join(" and ")}, which ${registry.url} does not have. Release that first, or release with no name to take all that is pending.`,
  );
}
