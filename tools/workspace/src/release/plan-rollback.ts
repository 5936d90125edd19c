import { git } from "../git/git.js";
import { declaredIn } from "../graph/declared.js";
import type { Member } from "../graph/member.js";
import { impactOf } from "../graph/queries.js";
import { compareContracts, type ContractChange } from "../semver/compare-contracts.js";
import { manifestAt, packageJsonAt, pathAt } from "../semver/manifest-at.js";
import { tagOf } from "../semver/tags.js";
import { dependentRefusal } from "./dependent-refusal.js";
import { brokenPublishedSteps, brokenSteps } from "./dependent-steps.js";
import { type Dependents, findDependents, type PublishedDependent, type Stranded } from "./dependents.js";
import { createDraft, type Edit } from "./edits.js";
import { findOutgrown, type Outgrown, requireSameTags } from "./outgrown.js";
import { moveRanges } from "./ranges.js";
import { draftRestore, dropFollowChangesets, requireNoUnreleasedWork } from "./restore-source.js";
import { type RollbackEntry, rollbackTo, withRollbackEntry } from "./rollback-entry.js";
import { chooseTarget } from "./rollback-target.js";
import { type Shipment, versionOf } from "./shipment.js";

interface SourcePlan {
  /** How the contract changes on the way back. */
  contractChanges: ContractChange[];
  /** Dependencies that were at another version when the good one was released. */
  movedDependencies: { name: string; from: string; to: string }[];
  outgrown: Outgrown[];
  /** What is built and tested against the restored source. */
  dependents: string[];
  /** Those of them whose range moves back, and which need a release. */
  followers: string[];
  /** The releases that are tested against it, as consumers install them. */
  publishedDependents: PublishedDependent[];
  stranded: Stranded[];
  /** The stranded whose source needs the bad major, and must go back next. A dry run knows only of workflows' steps. */
  adapted: Stranded[];
  /** Dependents, or their releases, that fail for another reason than the rollback. A dry run knows of none. */
  unjudged: string[];
  edits: Edit[];
}

/** Its edits and steps are what is left to do. After a finished rollback, nothing is. */
export interface RollbackPlan extends RollbackEntry, SourcePlan {
  name: string;
  /** The skill's own name. Absent for any other package. */
  skill?: string;
  registry: string;
  publish: boolean;
  moveLatest: boolean;
  deprecate: string[];
  tag: boolean;
}

const ALREADY_RESTORED: SourcePlan = {
  contractChanges: [],
  movedDependencies: [],
  outgrown: [],
  dependents: [],
  followers: [],
  publishedDependents: [],
  stranded: [],
  adapted: [],
  unjudged: [],
  edits: [],
};

export async function planRollback(shipment: Shipment, member: Member, wanted?: string): Promise<RollbackPlan> {
  const { root, registry, tagged } = shipment;
  const { name } = member;
  const changelog = `${member.path}/CHANGELOG.md`;
  // Asking again finishes the last rollback. Only naming another version goes further back.
  const last = rollbackTo(createDraft(root).read(changelog) ?? "", versionOf(member));
  const begun = last && (wanted === undefined || wanted === last.restored) ? last : undefined;
  const entry = begun ?? (await chooseTarget(shipment, member, wanted));
  const source = begun ? ALREADY_RESTORED : await planSource(shipment, member, entry);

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
  const dependents = await findDependents(shipment, name, entry);
  const { contractChanges, adapted } = await restoredContract(shipment, member, goodTag, dependents);
  const outgrown = await findOutgrown(shipment, member, entry.restored);
  const republished = entry.version !== entry.restored;
  if (republished) await requireSameTags(shipment, member, entry.restored, outgrown);

  const draft = createDraft(root);
  await draftRestore(shipment, draft, member, goodTag, entry.version);
  if (republished || outgrown.length === 0) await dropFollowChangesets(root, draft, name);
  const notes = [...contractChanges.map(({ field, reason }) => `\`${field}\` ${reason}`), impactOf(workspace, name)];
  draft.rewrite(`${path}/CHANGELOG.md`, (text) => withRollbackEntry(text, name, entry, notes.filter(Boolean)));
  const followers = await moveRanges(shipment, draft, new Map([[name, entry.version]]));
  return {
    contractChanges,
    movedDependencies: await movedSince(shipment, member, goodTag),
    outgrown,
    dependents: dependents.sources.map((dependent) => dependent.name),
    followers,
    publishedDependents: dependents.published,
    stranded: dependents.stranded,
    adapted,
    unjudged: [],
    edits: draft.edits(),
  };
}

/** How the contract changes. It throws if a workflow is wired to what goes, unless that was released on the bad major. */
async function restoredContract(
  shipment: Shipment,
  member: Member,
  goodTag: string,
  { published, stranded }: Dependents,
): Promise<Pick<SourcePlan, "contractChanges" | "adapted">> {
  if (!member.skill) return { contractChanges: [], adapted: [] };
  const { root, workspace } = shipment;
  const manifest = await manifestAt(root, goodTag, member);
  const inSource = await brokenSteps(workspace, manifest);
  const broken = [
    ...inSource.filter(({ name }) => !stranded.some((each) => each.name === name)),
    ...(await brokenPublishedSteps(workspace, manifest, published)),
  ];
  if (broken.length > 0) throw dependentRefusal(goodTag, broken, published);
  return {
    contractChanges: compareContracts(member.skill.manifest, manifest).changes,
    adapted: stranded.filter(({ name }) => inSource.some((each) => each.name === name)),
  };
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
