import { SkillError } from "@skills/core";
import { MANIFEST_NAME, type PackageJson } from "@skills/core/tooling";
import { isBuildOutput } from "../build/output.js";
import type { Member } from "../graph/member.js";
import { readChangesets } from "../semver/changesets.js";
import { fileAt } from "../git/files.js";
import { declaredIn } from "../graph/declared.js";
import { packageJsonAt } from "../semver/manifest-at.js";
import { changesetEdit, FOLLOW_PREFIX } from "./changeset-files.js";
import { type Draft, withManifestVersion, withPackageChange } from "./edits.js";
import { admits, movedSpec, setSpec } from "./ranges.js";
import { type Shipment, versionOf } from "./shipment.js";
import { differing, treeAt } from "./tree.js";

/** Drafts the package's files as they were at `tag`, under another version. The changelog keeps its history. */
export async function draftRestore(
  shipment: Shipment,
  draft: Draft,
  member: Member,
  tag: string,
  version: string,
): Promise<void> {
  const { root, workspace } = shipment;
  const [good, now] = [await treeAt(root, tag, member), await treeAt(root, "HEAD", member)];
  for (const file of differing(now, good)) {
    const [path, entry] = [`${member.path}/${file}`, good.files.get(file)];
    draft.put(entry ? { kind: "restore", path, ...entry } : { kind: "remove", path });
  }
  for (const file of good.files.keys()) {
    if (file !== "package.json" && !MANIFEST_NAME.test(file)) continue;
    const change = (text: string): string =>
      file === "package.json"
        ? withPackageChange(text, (json) => void (json.version = version))
        : withManifestVersion(text, version);
    draft.rewrite(`${member.path}/${file}`, change, await fileAt(root, tag, `${good.path}/${file}`));
  }
  // A dependency may have had a major since, and the workspace holds only that one.
  for (const declared of declaredIn(await packageJsonAt(root, tag, good.path))) {
    const current = workspace.members.get(declared.target)?.packageJson?.version;
    if (current && !admits(declared, current))
      setSpec(draft, `${member.path}/package.json`, declared, movedSpec(declared, current));
  }
}

/** Removes the changesets that only record a package's moved ranges, once a rollback has settled those. */
export async function dropFollowChangesets(root: string, draft: Draft, name: string): Promise<void> {
  for (const changeset of (await readChangesets(root)).changesets) {
    if (!changeset.id.startsWith(FOLLOW_PREFIX) || !changeset.releases.some((each) => each.name === name)) continue;
    draft.put(changesetEdit({ ...changeset, releases: changeset.releases.filter((each) => each.name !== name) }));
  }
}

/** Throws if the package has changed since `revision`, other than in ranges that followed a release. */
export async function requireNoUnreleasedWork(
  { root, workspace }: Shipment,
  member: Member,
  revision: string,
): Promise<void> {
  const released = await treeAt(root, revision, member);
  const withoutRanges = (packageJson: PackageJson | undefined): string =>
    JSON.stringify(packageJson, (key, value: unknown) => (workspace.members.has(key) ? "" : value));
  const onlyRanges =
    withoutRanges(await packageJsonAt(root, revision, released.path)) === withoutRanges(member.packageJson);
  const files = differing(await treeAt(root, "HEAD", member), released).filter((file) =>
    file === "package.json" ? !onlyRanges : !isBuildOutput(member, file),
  );
  const changesets = (await readChangesets(root)).changesets.filter(
    ({ id, releases }) => !id.startsWith(FOLLOW_PREFIX) && releases.some(({ name }) => name === member.name),
  );
  const work = [...files.map((file) => `${member.path}/${file}`), ...changesets.map(({ id }) => `.changeset/${id}.md`)];
  if (work.length === 0) return;
  throw new SkillError(
    "unreleased_work",
    `${member.name} has work since ${versionOf(member)} that a rollback would overwrite: ${work.join(", ")}. Revert it or move it to a branch, and bring it back afterwards.`,
  );
}
