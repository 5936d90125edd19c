import { posix } from "node:path";
import { SkillError } from "@skills/core";
import { MANIFEST_NAME, type PackageJson } from "@skills/core/tooling";
import { readChangesets } from "../semver/changesets.js";
import { fileAt } from "../git/files.js";
import { gitList } from "../git/git.js";
import { declaredIn } from "../graph/declared.js";
import type { Member } from "../graph/workspace.js";
import { packageJsonAt, pathAt } from "../semver/manifest-at.js";
import { FOLLOW_PREFIX } from "./changeset-files.js";
import { type Draft, withManifestVersion, withPackageChange } from "./edits.js";
import { admits, movedSpec, setSpec } from "./ranges.js";
import { type Shipment, versionOf } from "./shipment.js";

interface Tree {
  path: string;
  /** By path within the package. */
  files: Map<string, { mode: string; blob: string }>;
}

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
  const files = differing(await treeAt(root, "HEAD", member), released).filter(
    (file) => file !== "package.json" || !onlyRanges,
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

async function treeAt(root: string, revision: string, member: Member): Promise<Tree> {
  const path = await pathAt(root, revision, member);
  if (!path) throw new SkillError("not_found", `${revision} holds no package named ${member.name}.`);
  const entries = await gitList(root, ["ls-tree", "-r", "-z", "--end-of-options", revision, "--", `${path}/`]);
  const files: Tree["files"] = new Map();
  for (const entry of entries) {
    const [, mode, blob, file] = /^(\d+) blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    if (file) files.set(posix.relative(path, file), { mode: mode!, blob: blob! });
  }
  files.delete("CHANGELOG.md");
  return { path, files };
}

function differing(one: Tree, other: Tree): string[] {
  const id = ({ files }: Tree, file: string): string => JSON.stringify(files.get(file));
  return [...new Set([...one.files.keys(), ...other.files.keys()])].filter((file) => id(one, file) !== id(other, file));
}
