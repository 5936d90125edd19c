import { SkillError } from "@skills/core";
import { checkWorkflows } from "../check/workflows.js";
import { git } from "../git/git.js";
import { declaredIn } from "../graph/declared.js";
import { dependentsOf, impactOf } from "../graph/queries.js";
import type { Member } from "../graph/workspace.js";
import { compareContracts, type ContractChange } from "../semver/compare-contracts.js";
import { manifestAt, packageJsonAt, pathAt } from "../semver/manifest-at.js";
import { tagOf } from "../semver/tags.js";
import { createDraft, type Edit } from "./edits.js";
import { moveRanges } from "./ranges.js";
import { draftRestore, requireNoUnreleasedWork } from "./restore-source.js";
import { type RollbackEntry, rollbackTo, withRollbackEntry } from "./rollback-entry.js";
import { chooseTarget } from "./rollback-target.js";
import { type Shipment, versionOf } from "./shipment.js";

export interface RollbackPlan extends RollbackEntry {
  name: string;
  /** The skill's own name. Absent for any other package. */
  skill?: string;
  registry: string;
  /** How the contract changes on the way back. */
  contractChanges: ContractChange[];
  /** Dependencies that were at another version when the good one was released. */
  movedDependencies: { name: string; from: string; to: string }[];
  /** What is built and tested against the restored source. */
  dependents: string[];
  /** Those of them whose range moves back, and which need a release. */
  followers: string[];
  /** What is left to do. After a finished rollback, nothing is. */
  edits: Edit[];
  publish: boolean;
  moveLatest: boolean;
  deprecate: string[];
  tag: boolean;
}

type SourcePlan = Pick<RollbackPlan, "contractChanges" | "movedDependencies" | "dependents" | "followers" | "edits">;

export async function planRollback(shipment: Shipment, member: Member, wanted?: string): Promise<RollbackPlan> {
  const { root, registry, tagged } = shipment;
  const { name } = member;
  const changelog = `${member.path}/CHANGELOG.md`;
  // Asking again finishes the last rollback. Only naming another version goes further back.
  const last = rollbackTo(createDraft(root).read(changelog) ?? "", versionOf(member));
  const begun = last && (wanted === undefined || wanted === last.restored) ? last : undefined;
  const entry = begun ?? (await chooseTarget(shipment, member, wanted));
  const source = begun
    ? { contractChanges: [], movedDependencies: [], dependents: [], followers: [], edits: [] }
    : await planSource(shipment, member, entry);

  const { versions, latest } = await registry.published(name);
  const publish = !versions.includes(entry.version);
  if (begun && publish) {
    const rollbackCommit = await git(root, ["log", "-1", "--format=%H", "--", changelog]);
    await requireNoUnreleasedWork(shipment, member, rollbackCommit.trim());
  }
  const deprecate: string[] = [];
  for (const version of entry.withdrawn)
    if (!(await registry.version(name, version)).deprecated) deprecate.push(version);
  return {
    name,
    skill: member.skill?.manifest.name,
    registry: registry.url,
    ...entry,
    ...source,
    publish,
    // Publishing moves it too. One that is on neither version belongs to a later release.
    moveLatest: !publish && entry.withdrawn.includes(latest ?? ""),
    deprecate,
    tag: !tagged.get(name)?.includes(entry.version),
  };
}

async function planSource(shipment: Shipment, member: Member, entry: RollbackEntry): Promise<SourcePlan> {
  const { root, workspace } = shipment;
  const { name, path } = member;
  const goodTag = tagOf(name, entry.restored);
  await requireNoUnreleasedWork(shipment, member, tagOf(name, versionOf(member)));
  const contractChanges = await restoredContract(shipment, member, goodTag);

  const draft = createDraft(root);
  await draftRestore(shipment, draft, member, goodTag, entry.version);
  const notes = [...contractChanges.map(({ field, reason }) => `\`${field}\` ${reason}`), impactOf(workspace, name)];
  draft.rewrite(`${path}/CHANGELOG.md`, (text) => withRollbackEntry(text, name, entry, notes.filter(Boolean)));
  const followers = await moveRanges(shipment, draft, new Map([[name, entry.version]]));
  return {
    contractChanges,
    movedDependencies: await movedSince(shipment, member, goodTag),
    dependents: dependentsOf(workspace, name).map((dependent) => dependent.name),
    followers,
    edits: draft.edits(),
  };
}

/** How the contract changes. It throws if a workflow is wired to what goes. */
async function restoredContract(
  { root, workspace }: Shipment,
  member: Member,
  goodTag: string,
): Promise<ContractChange[]> {
  if (!member.skill) return [];
  const manifest = await manifestAt(root, goodTag, member);
  const skills = new Map(workspace.skills).set(manifest.name, { ...member, skill: { ...member.skill, manifest } });
  const known = (await checkWorkflows(workspace)).map(({ message }) => message);
  const broken = (await checkWorkflows({ ...workspace, skills })).filter(
    ({ message, skill }) => skill !== manifest.name && !known.includes(message),
  );
  if (broken.length > 0) throw dependentRefusal(goodTag, broken.map(({ message }) => message).join("\n"));
  return compareContracts(member.skill.manifest, manifest).changes;
}

export function dependentRefusal(goodTag: string, evidence: string): SkillError {
  return new SkillError(
    "dependent_needs_it",
    `A dependent needs what ${goodTag} lacks, so nothing was changed. Roll that dependent back first, or release a fix.\n${evidence}`,
  );
}

async function movedSince(
  { root, workspace }: Shipment,
  member: Member,
  goodTag: string,
): Promise<SourcePlan["movedDependencies"]> {
  const then = async (each: Member): Promise<Member["packageJson"]> =>
    packageJsonAt(root, goodTag, (await pathAt(root, goodTag, each)) ?? each.path);
  const moved: SourcePlan["movedDependencies"] = [];
  for (const { field, name, spec } of declaredIn(await then(member))) {
    if (field === "devDependencies") continue;
    // Of a package from outside the workspace, only the range is known.
    const dependency = workspace.members.get(name);
    const from = dependency ? (await then(dependency))?.version : spec;
    const to = dependency ? dependency.packageJson?.version : Object(member.packageJson![field])[name];
    if (from !== to) moved.push({ name, from: from ?? "none", to: to ?? "none" });
  }
  return moved;
}
